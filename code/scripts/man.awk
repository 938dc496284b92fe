# Turns what `abgames --help` prints into the man page, so that the two
# can't disagree. Needs -v version=VERSION.

function escaped(text) {
  gsub(/-/, "\\-", text)
  sub(/^ +/, "", text)
  return "\\&" text
}

BEGIN {
  print ".TH ABGAMES 1 \"\" \"abgames " version "\" \"Two Games on a String\""
  print ".SH NAME"
  print "abgames \\- solve, explain, test and play two games on a string of A and B"
}

/^Usage: / { print ".SH SYNOPSIS\n.B " escaped(substr($0, 8)); next }

/^[A-Z].*:$/ { section = toupper(substr($0, 1, length($0) - 1)); print ".SH " section; next }

/^$/ { next }

section == "FAMILIES" && /^  [a-z]/ {
  print ".TP 14\n.B " escaped($1)
  $1 = ""
}

section ~ /^(GAMES|COMMANDS|OPTIONS)$/ && /^  [^ ]/ { print ".TP\n.B " escaped($0); next }

section == "EXAMPLES" { print ".br" }

{ print escaped($0) }
