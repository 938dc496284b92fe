#!/bin/sh
# Usage: begin.sh NN. Writes the learner's starter for that chapter.
set -eu
. code/scripts/scratch.sh
. code/practice/chapter.sh
choose "$1"

awk -f code/practice/functions.awk "${module%c}h" "$text" >"$scratch/functions"
starter=$(awk -f code/practice/starter.awk "$scratch/functions" "${module%c}h" "$module")

# The file appears whole or not at all, and never over anyone's work.
mkdir -p "${mine%/*}"
if ! printf '%s\n' "$starter" >"$mine.$$" || [ ! -s "$scratch/functions" ]; then
  rm -f "$mine.$$"
  echo "Can't write $mine. Is the disk full?" >&2
  exit 2
fi
if is_begun; then rm "$mine.$$"; else mv "$mine.$$" "$mine"; fi

IFS='	' read -r first section <"$scratch/functions"
echo "Open $mine, and begin with $first."
echo "$text explains it, under $section."
echo "Then run 'make practice-$number' again; or 'make watch', to test at every save."
