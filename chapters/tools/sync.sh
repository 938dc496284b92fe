#!/bin/sh
# Usage: sync.sh write|check|plots [CHAPTER...]
# Rewrites, or only verifies, what the book takes from code and from runs:
# listings, transcripts, tables and figures. With no chapter named, it does
# them all, the appendices and the README; otherwise, every text that uses
# the named chapters' plots. `plots` rewrites only what comes from those
# plots. The Makefile sees to it that the code has passed its suites.
set -eu
. code/scripts/scratch.sh
unset COLUMNS MAKEFLAGS MAKELEVEL MINE PRACTICE V
export LC_ALL=C

mode=$1
shift
status=0
only=
[ "$mode" != plots ] || only=$*

complain() {
  echo "$1" >&2
  status=1
}

# Usage: settle NEW OLD
settle() {
  if cmp -s "$1" "$2"; then return; fi
  if [ "$mode" != check ]; then
    echo "  sync $2"
    deliver "$(dirname "$2")" "$1"
  else
    diff "$2" "$1" | head -n 10 >&2
    complain "$2 is out of date: run 'make sync'"
  fi
}

# The book's commands say build/. Under another BUILD, they run in a
# likeness of the project where that name leads to the folder in use.
top=.
if [ "$BUILD" != build ]; then
  top=$scratch/top
  mkdir "$top"
  for part in Makefile README.md chapters code plots tests; do ln -s "$PWD/$part" "$top"; done
  ln -s "$(cd "$BUILD" && pwd)" "$top/build"
fi

sync_text() {
  case $1 in */*) root=../ ;; *) root= ;; esac
  if expanded=$(cd "$top" && BUILD=build awk -v root="$root" -v only="$only" \
    -f chapters/tools/expand.awk "$1"); then
    printf '%s\n' "$expanded" >"$scratch/${1##*/}"
    settle "$scratch/${1##*/}" "$1"
  else
    status=1
  fi
}

sync_figures() {
  mkdir "$scratch/$1"
  "$BUILD/figures-${1%%-*}" "$scratch/$1"
  for picture in "plots/$1"/figure-*.svg; do
    [ ! -e "$picture" ] || [ -e "$scratch/${picture#plots/}" ] ||
      complain "$picture is no longer drawn: delete it"
  done
  for picture in "$scratch/$1"/*.svg; do
    settle "$picture" "plots/$1/${picture##*/}"
  done
}

check_rates() {
  "$BUILD/measure-${1%%-*}" cheap >"$scratch/cheap"
  [ "$(wc -l <"$scratch/cheap")" -gt 1 ] || complain "$1 has no cheap rows"
  if grep -vxF -f "plots/$1/win-rate.csv" "$scratch/cheap" >&2; then
    complain "plots/$1/win-rate.csv lacks those rows: run 'make plots-${1%%-*}'"
  fi
}

check_pictures() {
  for script in "plots/$1"/*.gp; do
    [ -e "${script%gp}svg" ] || complain "$script has no picture: run 'make plots-${1%%-*}'"
  done
  for picture in "plots/$1"/*.svg; do
    awk -f chapters/tools/picture.awk "$picture" >&2 || status=1
  done
  awk -f chapters/tools/ranges.awk "plots/$1"/*.gp >&2 || status=1
}

# A chapter lists every function of its module. It shows every picture in
# its folder, or an appendix does.
check_shown() {
  for picture in "plots/$1"/*.svg; do
    grep -qF "(../$picture)" "chapters/$1.md" chapters/[!0-9]-*.md ||
      complain "chapters/$1.md doesn't show $picture"
  done
  for file in "code/$1"/*.c; do
    case $file in */stage.c | */narrate.c) continue ;; esac
    sed -n 's/^[A-Za-z][^=(]*[ *]\([a-z_0-9]*\)(.*/\1/p' "$file" >"$scratch/names"
    while read -r name; do
      grep -q "^<!-- listing $file \(.* \)*$name " "chapters/$1.md" ||
        complain "chapters/$1.md doesn't list $name"
    done <"$scratch/names"
  done
}

# Any text may show a chapter's data, as the README shows chapter 12's.
texts=$(ls README.md chapters/*.md)
if [ $# -eq 0 ]; then
  for text in chapters/[0-9][0-9]-*.md; do set -- "$@" "$(basename "$text" .md)"; done
else
  # shellcheck disable=SC2086 # the names have no spaces
  texts=$(for chapter in "$@"; do grep -lF "plots/$chapter/" $texts; done | sort -u)
fi
for chapter in "$@"; do
  sync_figures "$chapter"
  [ "$mode" != check ] || { check_rates "$chapter"; check_pictures "$chapter"; check_shown "$chapter"; }
done
for text in $texts; do sync_text "$text"; done
if [ "$mode" = check ]; then
  # shellcheck disable=SC2086 # the names have no spaces
  for rule in links math; do awk -f chapters/tools/$rule.awk $texts >&2 || status=1; done
  [ $status -ne 0 ] || echo "The book agrees with the code."
fi
exit $status
