#!/bin/sh
# Nothing damages the book, and the build works as readers really run it.
set -eu
. .ci/checks.sh
chapter=03-even-split
charts=plots/$chapter

# Usage: keep FILE. `restore` puts it back, with a new date.
keep() { kept=$1 && cp "$1" "$scratch/kept"; }
restore() { cat "$scratch/kept" >"$kept"; }

# Usage: with_room BLOCKS COMMAND... A write past that size fails, as on a full disk.
with_room() { (trap '' XFSZ && ulimit -f "$1" && shift && "$@"); }

check_chapter() { sh chapters/tools/sync.sh check $chapter; }

echo "A stage that fails its suite writes nothing"
keep code/$chapter/split.c
with_first_line find_split '*split = (Split){0}; if (split) return true;' \
  "$scratch/kept" >"$kept"
note_book
for goal in plots-03 plots-04 plots sync; do
  fails env CK_RUN_CASE=none make -j2 $goal KEEP_DATA=1
  says "tests/0[34]-.* fails, so the book is left as it is"
done
book_is_unchanged
restore

echo "A full disk leaves the old files"
passes make -j2 all plots-03 KEEP_DATA=1
passes sh chapters/tools/sync.sh write $chapter
keep chapters/$chapter.md
awk '{ print } /^<!-- run / { print "stale" }' "$scratch/kept" >"$kept"
note_book
for blocks in 0 8 16; do
  fails with_room $blocks env KEEP_DATA=1 sh plots/support/plot.sh $chapter
  fails with_room $blocks sh chapters/tools/sync.sh write $chapter
done
book_is_unchanged
restore

echo "sync-check sees a broken picture, a fixed range and math that won't render"
passes check_chapter
keep $charts/runtime.svg
for damage in true 'head -c 8192' "sed 200,300d;/<.svg>/!s/<.g>//"; do
  $damage <"$scratch/kept" >"$kept"
  fails check_chapter
  says "runtime.svg is empty or cut short"
done
restore
keep $charts/runtime.gp
for range in 'xrange [8:1.3e6]' 'xrange [8:*]' 'yrange [*:1]'; do
  { cat "$scratch/kept" && echo "set $range"; } >"$kept"
  fails check_chapter
  says "could hide data"
done
restore
keep chapters/$chapter.md
# shellcheck disable=SC2016 # the dollars are Markdown's
echo 'The $n$th run.' >>"$kept"
fails check_chapter
says "GitHub won't render"
restore

echo "A longer experiment shows in the chart"
keep plots/00-twos-and-threes/win-rate.csv
points() { grep -c '<use ' plots/00-twos-and-threes/win-rate.svg; }
passes env KEEP_DATA=1 sh plots/support/plot.sh 00-twos-and-threes
before=$(points)
echo winnable,40,1,2,exact >>"$kept"
passes env KEEP_DATA=1 sh plots/support/plot.sh 00-twos-and-threes
[ "$(points)" -gt "$before" ] || fail "the new row should be drawn"
restore

echo "Flags, V=1 and a closed pipe"
object=build/obj/code/base/board.o
passes make $object
never_says compile
for change in WARNINGS=-Wall "LANGUAGE=-std=c17 -Icode" "CPPFLAGS=-DWORD='1'"; do
  passes make $object
  passes make $object "$change" V=1
  says "-c code/base/board.c"
done
sh -c '. code/scripts/scratch.sh; while echo more; do :; done' 2>/dev/null | head -n 1 >/dev/null
fails ls -d build/scratch.*

echo "clean, and another BUILD"
for _ in 1 2 3; do passes make -j4 clean stage-00; done
passes make clean
other=$scratch/far/away
passes make -j2 BUILD="$other" all submit dist plots-03 KEEP_DATA=1
passes env BUILD="$other" sh chapters/tools/sync.sh check $chapter
[ ! -e build ] || fail "nothing should be in build/"
passes make clean BUILD="$other"
[ ! -e "$other" ] || fail "clean should delete BUILD"
mkdir "$scratch/home" && echo precious >"$scratch/home/file"
passes make BUILD="$scratch/home" "$scratch/home/flags"
fails make clean BUILD="$scratch/home"
[ -e "$scratch/home/file" ] || fail "clean should spare a folder that it didn't make"

echo "A clone with Windows' settings"
passes git init
passes git add .
passes git -c user.name=test -c user.email=test@example.com commit -m test
passes git clone -c core.autocrlf=true . "$scratch/windows"
passes make -C "$scratch/windows" -j2 stage-00

if [ "$(id -u)" = 0 ]; then
  echo "Root installs from someone else's clone"
  chown -R nobody "$scratch/windows"
  passes make -C "$scratch/windows" clean
  passes make -C "$scratch/windows" -j2 install PREFIX="$scratch/root"
  passes "$scratch/root/bin/abgames" twos verdict AA
  [ -z "$(find "$scratch/windows" -user root)" ] || fail "root should leave no files"
fi
echo "The book is safe."
