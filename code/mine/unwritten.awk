# Usage: awk -f unwritten.awk MODULE.h LEARNERS.c
# Prints the header's functions that the learner has yet to write: those
# that their file lacks, or that still have the starter's empty body. The
# starter's comment alone proves nothing, since people leave it in.

NR == FNR {
  if (/^[A-Za-z].*\(/ && !/^(typedef|static)/) {
    sub(/\(.*/, "")
    sub(/.*[ *]/, "")
    names[++count] = $0
  }
  next
}

{
  sub(/\/\/ Your code goes here\./, "@")
  sub(/\/\/[^\r]*/, "")
  text = text " " $0
}

END {
  gsub(/[ \t\r]+/, " ", text)
  empty = "[^{};]*[{] ?@ (return (false|NULL|0|[(][A-Za-z]*[)] ?[{]0[}]); )?[}]"
  for (i = 1; i <= count; i++) {
    start = "[ *]" names[i] " ?[(]"
    if (text !~ start "[^{};]*[{]" || text ~ start empty)
      list = list (list == "" ? "" : ", ") names[i]
  }
  print list
}
