#!/bin/sh
# Usage: practice.sh MODULE.c OBJECT...
# The first time, writes the learner's starter. After that, builds their
# file with the objects (the suite and all the rest) and runs it.
# The Makefile sets PRACTICE, COMPILE, LIBS and NEXT.
set -eu
. code/scripts/scratch.sh

module=$1
shift
chapter=$(basename "$(dirname "$module")")
again="make practice-${chapter%%-*}"
mine=$PRACTICE/$chapter/${module##*/}

if [ ! -e "$mine" ] && [ ! -L "$mine" ]; then
  mkdir -p "${mine%/*}"
  awk -f code/scripts/starter.awk "${module%c}h" "$module" >"$scratch/starter"
  (set -C; cat "$scratch/starter" >"$mine") # -C: never over a file
  echo "Open $mine and fill in its functions."
  echo "Then run '$again' again to test them."
  exit
fi

# shellcheck disable=SC2086 # each is a list of words
if ! $COMPILE "$mine" "$@" $LIBS -o "$scratch/$chapter"; then
  echo "$mine doesn't build yet. The first error above is the one to read."
  exit 1
fi

# A crash's report comes first, so that the verdict is the last thing shown.
if (cd "$scratch" && "./$chapter") >"$scratch/verdict" 2>"$scratch/errors"; then
  cat "$scratch/errors" "$scratch/verdict"
  echo "Every test passes. Next: $NEXT"
else
  head -n 30 "$scratch/errors"
  cat "$scratch/verdict"
  exit 1
fi
