# Usage: awk -f starter.awk MODULE.h MODULE.c
# Makes a learner's starter from a chapter's module: each public function
# with its contract from the header and an empty body, and nothing private.

function name_in(line) {
  sub(/\(.*/, "", line)
  sub(/.*[ *]/, "", line)
  return line
}

function print_empty(signature,    type) {
  type = substr(signature, 1, index(signature, name_in(signature) "(") - 1)
  printf "\n%s%s {\n  // Your code goes here.\n", contract[name_in(signature)], signature
  sub(/ $/, "", type)
  if (type == "bool") print "  return false;"
  else if (type ~ /\*$/) print "  return NULL;"
  else if (type ~ /^[a-z]/ && type != "void") print "  return 0;"
  else if (type != "void") print "  return (" type "){0};"
  print "}"
}

# In the header, a comment covers the declarations that follow it at once.
NR == FNR {
  if (/^\/\//) { comment = (in_comment ? comment : "") $0 "\n" }
  else if (/^$/) comment = ""
  else if (/^[A-Za-z].*\(/ && !/^(typedef|static)/) contract[name_in($0)] = comment
  in_comment = /^\/\//
  next
}

FNR == 1 {
  header = FILENAME
  sub(/c$/, "h", header)
  print "// This file is yours: nothing will overwrite it. The types that it"
  print "// needs are in " header "."
  print "// Add whatever static helpers you like.\n"
}

/^#include/ { print }

/^[A-Za-z_].*\(/ && !/^(typedef|static)/ && name_in($0) in contract { reading = 1 }

reading { signature = signature (signature == "" ? "" : "\n") $0 }

reading && /\) \{/ {
  sub(/^[A-Z][A-Z]+ /, "", signature) # a private macro
  print_empty(substr(signature, 1, index(signature, ") {")))
  reading = 0
  signature = ""
}
