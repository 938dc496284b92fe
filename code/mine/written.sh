# shellcheck shell=sh
# Usage: functions_written NN-name/MODULE yes|no
# Prints the module's public functions that the learner has written, or has
# not, each after a space. Their compiled file is the witness.
functions_written() {
  symbols=$(nm -P -g "$BUILD/obj/yours/$1.o")
  awk -f code/practice/functions.awk "code/$1.h" "chapters/${1%/*}.md" |
    while read -r function _; do
      if echo "$symbols" | grep -q "^_\{0,1\}$function T"; then found=yes; else found=no; fi
      [ $found != "$2" ] || printf ' %s' "$function"
    done
}
