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

# A printf in an endless loop writes gigabytes. This keeps the start, from
# the smallest boards, and the end, which has the verdict. Unlike head, dd
# reads no more than it copies.
both_ends() {
  dd bs=1 count=8000 2>/dev/null
  tail -c 8000 >"$scratch/end"
  [ "$(wc -c <"$scratch/end")" -lt 8000 ] || printf '\n[...]\n'
  cat "$scratch/end"
}

# Keeps the learner's first lines, and the first report of a sanitizer,
# however late it comes.
first_report() {
  fold -b -w 2000 | awk '
    !report && /ERROR: [A-Za-z]*Sanitizer|runtime error: / { report = NR }
    report ? NR < report + 30 : NR <= 200 { print }
    !report && NR == 201 { print "[...]" }'
}

run_suite() {
  if (cd "$scratch" && "./$chapter"); then touch "$scratch/passed"; fi
}

# A crash's report comes first, so that the verdict is the last thing shown.
{ run_suite 2>&1 >&3 | first_report >"$scratch/errors"; } 3>&1 |
  both_ends >"$scratch/verdict"
cat "$scratch/errors" "$scratch/verdict"
[ -e "$scratch/passed" ] || exit 1
echo "Every test passes. Next: $NEXT"
