#!/bin/sh
# Usage: timing.sh NN. For a chapter about speed: times the learner's
# functions beside the plain ones and the book's. It fails no one.
# shellcheck disable=SC2086 # the compiler's commands are lists of words
set -eu
. code/scripts/scratch.sh
. code/practice/chapter.sh
. code/practice/kit.sh
choose "$1"

get_kit fast '-O2 -DNDEBUG'
book=$(printf '%s\n' $objects | grep -v '/obj/tests/')
$compile -c "tests/timing/$chapter.c" -o "$scratch/timing.o"

# Usage: time_with NAME MODULE.c [FLAGS]. Both are built alike, to be fair.
time_with() {
  $compile ${3:-} -w -iquote "${mine%/*}" "$2" "$scratch/timing.o" $book -o "$scratch/$1"
}

time_with yours "$folder/mine.c" "$(renaming_flags)" &
time_with books "$module"
wait $!
"$scratch/yours" >"$scratch/yours.csv"
"$scratch/books" >"$scratch/books.csv"

echo
echo "Right is not yet fast. These times are a report, and fail nothing."
awk -F, '
  BEGIN { printf "  %-44s %9s %9s %9s\n", "milliseconds for", "plain", "yours", "book" }
  NR == FNR { book[FNR] = $4; next }
  { printf "  %-44s %9.3f %9.3f %9.3f\n", $1 ", " $3, $5 / 1e6, $4 / 1e6, book[FNR] / 1e6 }
' "$scratch/books.csv" "$scratch/yours.csv"
