# Usage: awk -f written.awk LEARNER.c
# Copies what a learner has written, line for line, for the compiler. A
# function that is still as the starter left it becomes blank lines, so that
# the book's can stand in. The learner's own file is never changed.

function release(blank,    i) {
  for (i = 1; i <= held; i++) print blank ? "" : lines[i]
  held = marked = 0
}

BEGIN { printf "#line 1 \"%s\"\n", ARGV[1] }

NR == 1 { sub(/^\357\273\277/, "") } # a byte-order mark is legal only first

{ sub(/\r$/, "") }

# These headers were in base/ in the first edition.
/^[ \t]*#[ \t]*include/ {
  if (/base\/(families|threshold|random)\.h/) sub(/base\//, "families/")
  if (/base\/(clock|game|input|output|page|program|progress|reader|scanner|stage)\.h/)
    sub(/base\//, "io/")
}

/^[A-Za-z].*\(/ { release(0); lines[++held] = $0; in_body = /\{$/; next }

!held { print; next }

{ lines[++held] = $0 }

!in_body { in_body = /\{$/; if (/[;}]/) release(0); next }

/^[ \t]*\/\/ Your code goes here\.$/ { marked = 1; next }

/^[ \t]*(return (false|NULL|0|\([A-Za-z]*\)\{0\});)?$/ { next }

{ release(marked && /^\}[ \t]*$/) }

END { release(0) }
