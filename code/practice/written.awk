# Usage: awk -f written.awk LEARNER.c
# Copies what a learner has written, line for line, for the compiler. A
# function that is still as the starter left it becomes blank lines, so that
# the book's can stand in. Its layout and its comments don't count, since an
# editor may reformat a file at every save. The learner's own file is never
# changed.

# The first line of the heading whose brace opens just above line `mark`, or
# 0 if that is not a function's heading.
function heading_above(mark,    at, heading) {
  for (at = mark; at > 0 && code[at] == ""; at--) continue
  for (heading = code[at]; code[at - 1] ~ /^[A-Za-z_(*][^;{}]*$/; at--)
    heading = code[at - 1] " " heading
  if (heading ~ /^else /) return 0
  return heading ~ /^[A-Za-z][A-Za-z_0-9 ]*[ *]+[a-z][a-z_0-9]* *\([^;{}]*\) *[{]$/ ? at : 0
}

# The line that closes the body, or 0 if the body is more than a starter's.
function ending_below(mark,    at, body) {
  for (at = mark + 1; at <= NR; at++) {
    body = body code[at]
    gsub(/ /, "", body)
    if (body ~ /^(return(false|NULL|0|\([A-Za-z]*\)[{]0[}]);)?[}]$/) return at
  }
  return 0
}

NR == 1 { sub(/^\357\273\277/, "") } # a byte-order mark is legal only first

{ sub(/\r$/, "") }

# These headers were in base/ in the first edition.
/^[ \t]*#[ \t]*include/ {
  if (/base\/(families|threshold|random)\.h/) sub(/base\//, "families/")
  if (/base\/(clock|game|input|output|page|program|progress|reader|scanner|stage)\.h/)
    sub(/base\//, "io/")
}

/\/\/ *Your code goes here/ { marks[NR] = 1 }

{
  lines[NR] = $0
  gsub(/\/\/.*|\/\*[^*]*\*\//, " ")
  $1 = $1 # squeezes the blanks
  code[NR] = $0
}

END {
  for (mark in marks)
    if ((first = heading_above(mark + 0)) && (last = ending_below(mark + 0)))
      while (first <= last) lines[first++] = ""
  printf "#line 1 \"%s\"\n", ARGV[1]
  for (at = 1; at <= NR; at++) print lines[at]
}
