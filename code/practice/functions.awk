# Usage: awk -f functions.awk MODULE.h CHAPTER.md
# Prints a line for each public function of a module, in the order in which
# its chapter lists them: the name, a tab, and the section that explains it,
# or the stretch of sections if its helpers come earlier.

function name_in(line) {
  sub(/\(.*/, "", line)
  sub(/.*[ *]/, "", line)
  return line
}

NR == FNR {
  if (/^[A-Za-z].*\(/ && !/^(typedef|static|enum)/) public[names[++count] = name_in($0)] = 1
  module = FILENAME
  sub(/h$/, "c", module)
  next
}

/^## / { section = "\"" substr($0, 4) "\""; gsub(/`/, "", section) }

$1 == "<!--" && $2 == "listing" && $3 == module {
  if (!first) first = section
  for (i = 4; i < NF; i++) {
    if (!public[$i]) continue
    print $i "\t" (first && first != section ? first " to " : "") section
    public[$i] = first = 0
  }
}

# A chapter that is being written may not list them all yet.
END { for (i = 1; i <= count; i++) if (public[names[i]]) print names[i] "\t" }
