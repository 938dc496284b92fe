#!/bin/sh
# Usage: make.sh GOAL... What `make GOAL... MINE=1` does: it finds the
# learner's modules, says which are whose, and makes each goal with them
# under $BUILD/mine. The Makefile sets MAKE, MODULES and PRACTICE.
set -eu
. code/scripts/folder.sh
. code/mine/written.sh
book_build=$BUILD
BUILD=$BUILD/mine

make_with_yours() {
  $MAKE --no-print-directory "$@" MINE= WITH_YOURS=1 BUILD="$BUILD"
}

# Usage: update FILE TEXT. Make goes by the dates of these files, and not of
# the learner's, which may come, go or be swapped for older ones.
update() {
  [ "$2" != "$(cat "$1" 2>/dev/null)" ] || return 0
  mkdir -p "${1%/*}"
  printf '%s\n' "$2" >"$1"
}

# Usage: has_written NN-name/MODULE. Says how much of the module is the
# learner's. False if none of it is.
has_written() {
  file=$PRACTICE/$1.c
  [ -e "$file" ] || return 1
  text=$(LC_ALL=C awk -f code/practice/written.awk "$file") || exit
  update "$BUILD/yours/$1.c" "$text" || exit
  make_with_yours "compile-yours/$1" || {
    echo "$file doesn't build yet. The first error above is the one to read." >&2
    exit 1
  }
  if [ -z "$(functions_written "$1" yes)" ]; then
    echo "  not begun   $file"
    return 1
  fi
  echo "  yours       $file"
  unwritten=$(functions_written "$1" no)
  [ -z "$unwritten" ] || echo "              but not yet written, and so the book's:$unwritten"
}

# Usage: choose_modules LAST. Sets $yours to the learner's modules among
# chapters 0 to LAST, and $checks to the targets that test them.
choose_modules() {
  yours='' checks='' books=''
  for module in $MODULES; do
    name=${module#code/}
    number=${name%%-*}
    [ "$number" -le "$1" ] || break
    if has_written "${name%.c}"; then
      yours="$yours $module" checks="$checks practice-$number"
      update "$BUILD/whose/$name" yours
    else
      books="$books $number"
      update "$BUILD/whose/$name" book
      rm -f "$BUILD/joinable/$module"
    fi
  done
  [ -z "$books" ] || echo "  the book's $books"
  [ -n "$yours" ] || echo "None of this is your code yet. 'make practice' says where to begin."
}

# Usage: make_mine GOAL
make_mine() {
  case $1 in
    *-[0-9][0-9]) last=${1##*-} ;;
    *) last=99 ;;
  esac
  make_build_folder
  [ "$last" = "${chosen:-}" ] || choose_modules "$last"
  chosen=$last
  make_with_yours "$1" YOURS="$yours" && return
  [ -z "$yours" ] || cat >&2 <<END
This used your code in place of the book's. To test each of your files
alone, run: make -k$checks
END
  exit 1
}

for goal in "$@"; do
  case $goal in
    all | tour | stage-* | test | test-sanitized | test-[0-9]* | plots | plots-* | \
      submit | bench | "$BUILD"/*) make_mine "$goal" ;;
    practice | practice-* | watch | help | setup | clean)
      $MAKE --no-print-directory "$goal" MINE= BUILD="$book_build"
      chosen=
      ;;
    *)
      echo "MINE=1 doesn't go with '$goal'. 'make help' says what it goes with." >&2
      exit 1
      ;;
  esac
done
