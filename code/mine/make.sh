#!/bin/sh
# Usage: make.sh GOAL... What `make GOAL... MINE=1` does: it finds the
# learner's modules, says which are whose, and makes each goal with them
# under $BUILD/mine. The Makefile sets MAKE, MODULES and PRACTICE.
set -eu
. code/scripts/folder.sh
book_build=$BUILD
BUILD=$BUILD/mine

# Usage: note_owner MODULE TEXT. A module's object depends on this note, so
# it is rebuilt when a learner's file comes, goes or is swapped for an
# older one.
note_owner() {
  note=$BUILD/whose/${1#code/}
  [ "$2" != "$(cat "$note" 2>/dev/null)" ] || return 0
  mkdir -p "${note%/*}"
  rm -f "$BUILD/obj/${1%c}d" "$BUILD/joinable/$1"
  printf '%s\n' "$2" >"$note"
}

# Usage: choose_modules LAST. Sets $yours to the learner's modules among
# chapters 0 to LAST, and $checks to the targets that test them.
choose_modules() {
  yours='' checks='' books=''
  for module in $MODULES; do
    number=${module#code/}
    number=${number%%-*}
    [ "$number" -le "$1" ] || break
    file=$PRACTICE/${module#code/}
    if [ -e "$file" ]; then
      unwritten=$(LC_ALL=C awk -f code/mine/unwritten.awk "${module%c}h" - <"$file")
      if [ -z "$unwritten" ]; then
        echo "  yours       $file"
        yours="$yours $module" checks="$checks practice-$number"
        note_owner "$module" "$file $(cksum <"$file")"
        continue
      fi
      echo "  unfinished  $file, so the book's stands in"
      echo "              still to write: $unwritten"
    fi
    books="$books $number"
    note_owner "$module" book
  done
  [ -z "$books" ] || echo "  the book's $books"
  [ -n "$yours" ] || echo "None of this is your code yet. 'make practice' says where to begin."
}

# Usage: make_mine GOAL
make_mine() {
  case $1 in *-[0-9][0-9]) last=${1##*-} ;; *) last=99 ;; esac
  make_build_folder
  [ "$last" = "${chosen:-}" ] || choose_modules "$last"
  chosen=$last
  $MAKE --no-print-directory "$1" MINE= WITH_YOURS=1 YOURS="$yours" BUILD="$BUILD" && return
  [ -z "$yours" ] || cat >&2 <<END
This used your code in place of the book's, so look there first. To test
each of your files alone: make -k$checks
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
