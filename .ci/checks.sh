# shellcheck shell=sh
# What the tests of the Makefile share. They run in a copy of the project,
# $copy, which they are free to spoil.
. code/scripts/scratch.sh
scratch=$(cd "$scratch" && pwd)
copy=$scratch/copy
log=$scratch/log
mkdir "$copy"
tar -cf - --exclude node_modules Makefile README.md chapters code plots tests \
  .ci .github .clang* .gitattributes .gitignore .shellcheckrc | tar -xf - -C "$copy"
cd "$copy" || exit
unset BUILD MAKEFLAGS MAKELEVEL MINE PRACTICE
export CFLAGS=-O1 LC_ALL=C

fail() {
  tail -n 30 "$log"
  echo "${0##*/}: $1" >&2
  exit 1
}

passes() { "$@" >"$log" 2>&1 </dev/null || fail "'$*' should pass"; }
fails() { if "$@" >"$log" 2>&1 </dev/null; then fail "'$*' should fail"; fi; }
says() { grep -q -e "$1" "$log" || fail "it should say '$1'"; }
never_says() { if grep -q -e "$1" "$log"; then fail "it shouldn't say '$1'"; fi; }

# Usage: with_first_line FUNCTION STATEMENT FILE. Prints the file, with the
# statement first in that function.
with_first_line() {
  awk -v name="$1" -v statement="$2" '
    { print }
    $0 ~ "^[A-Za-z].*[ *]" name "[(]" { found = waiting = 1 }
    waiting && /[{]$/ { print statement; waiting = 0 }
    END { exit !found }' "$3"
}

fingerprint() {
  find . -name build -prune -o -name 'my work' -prune -o -type f -exec cksum {} + | sort
}

note_book() { fingerprint >"$scratch/before"; }

book_is_unchanged() {
  fingerprint | diff "$scratch/before" - || fail "those files shouldn't have changed"
}
