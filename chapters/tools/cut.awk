# Prints the C function, type, macro or test called `name`, with the
# comment above it. A definition ends where its brackets have all closed.

function is_wanted() {
  return first ~ "^[^=(]*(^|[ *(])" name "[(]" ||
         first ~ "^[^(]*[ *]" name "(\\[[A-Z_a-z0-9]*\\])* =" ||
         first ~ "^START_TEST[(]" name "[)]" ||
         (first ~ /^typedef/ && $0 ~ "[ *]" name "(;$|[(])") ||
         (first ~ /^enum/ && text ~ "[ {]" name "[ ,]")
}

function is_complete() {
  if (first ~ /^START_TEST/) return code ~ /^END_TEST/
  return first ~ /^#/ ? code !~ /\\$/ : code ~ /[;}]$/
}

first == "" && (/^$/ || /^#(include|if|else|endif)/) { text = ""; next }

{ text = text $0 "\n" }

first == "" && /^\/\// { next }

{
  if (first == "") first = $0
  code = $0
  gsub(/'[^']'|"[^"]*"/, "", code)
  sub(/ *\/\/.*/, "", code)
  depth += gsub(/[{(]/, "&", code) - gsub(/[})]/, "&", code)
}

depth == 0 && is_complete() {
  if (is_wanted()) { printf "%s", text; found = 1; exit }
  first = text = ""
}

END {
  if (!found) print "nothing called " name " in " FILENAME
  exit !found
}
