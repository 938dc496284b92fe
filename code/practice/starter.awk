# Usage: awk -f starter.awk FUNCTIONS MODULE.h MODULE.c
# Makes a learner's starter: the module's public functions, in the order
# that functions.awk gives, each with its contract and an empty body.

function name_in(line) {
  sub(/\(.*/, "", line)
  sub(/.*[ *]/, "", line)
  return line
}

# written.awk knows an untouched function by these lines.
function print_empty(name,    type) {
  type = substr(signature[name], 1, index(signature[name], name "(") - 1)
  printf "\n%s%s {\n  // Your code goes here.\n", contract[name], signature[name]
  sub(/ $/, "", type)
  if (type == "bool") print "  return false;"
  else if (type ~ /\*$/) print "  return NULL;"
  else if (type ~ /^[a-z]/ && type != "void") print "  return 0;"
  else if (type != "void") print "  return (" type "){0};"
  print "}"
}

FILENAME == ARGV[1] { order[++count] = $1; next }

# In the header, a comment covers the declarations that follow it at once.
FILENAME == ARGV[2] {
  if (reading) signature[reading] = signature[reading] "\n" $0
  else if (/^\/\//) comment = (in_comment ? comment : "") $0 "\n"
  else if (/^$/) comment = ""
  else if (/^[A-Za-z].*\(/ && !/^(typedef|static|enum)/) {
    contract[reading = name_in($0)] = comment
    signature[reading] = $0
  }
  if (reading && sub(/;[^;]*$/, "", signature[reading])) reading = ""
  in_comment = /^\/\//
  next
}

/^#include </ { standard = standard $0 "\n" }

/^#include "/ { ours = ours $0 "\n" }

END {
  print "// This file is yours: nothing will overwrite it. The types that it"
  print "// needs are in " ARGV[2] "."
  print "// Add whatever static helpers you like.\n"
  printf "%s%s", ours, standard ? "\n" standard : ""
  for (i = 1; i <= count; i++) print_empty(order[i])
}
