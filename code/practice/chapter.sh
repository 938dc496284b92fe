# shellcheck shell=sh disable=SC2034 # the scripts that include this use them
# What the practice scripts share. code/scripts/practice.mk sets PRACTICE,
# BUILD and the rest.

all_chapters() { (cd code && echo [0-9][0-9]-*); }

# Usage: choose NN. Names that chapter's parts.
choose() {
  chapter=$(cd code && echo "$1"-*)
  number=$1
  text=chapters/$chapter.md
  for file in "code/$chapter"/*.c; do
    case $file in */stage.c | */narrate.c) ;; *) module=$file ;; esac
  done
  mine=$PRACTICE/$chapter/${module##*/}
  folder=$BUILD/practice/$number
  title=$(sed -n '1s/^# [0-9]*\. //p' "$text")
}

# An empty file holds no one's work: a full disk may have left it.
is_begun() { [ -s "$mine" ] || [ -L "$mine" ]; }

# It changes when the last verdict on this chapter may no longer hold.
fingerprint() {
  cat "${mine%/*}"/*.[ch] "code/$chapter"/*.h "tests/$chapter.c" 2>/dev/null | cksum
}

# Sets `passing`, `asked` and `next_function`, from the last verdict if that
# still holds, and otherwise from a new one.
find_score() {
  if [ "$(fingerprint)" != "$(cat "$folder/fingerprint" 2>/dev/null)" ]; then
    sh code/practice/lesson.sh "$number" >/dev/null 2>&1 || true
  fi
  passing=0 asked='' next_function=''
  [ ! -f "$folder/score" ] || read -r passing asked next_function <"$folder/score"
}

is_done() { is_begun && find_score && [ "$passing" = "$asked" ]; }
