#!/bin/sh
# Each starter compiles and fails, the book's module passes in its place,
# and nothing touches a learner's file.
set -eu
. code/scripts/scratch.sh
export PRACTICE="$scratch/practice"

fail() {
  cat "$scratch/log"
  echo "practice: $1" >&2
  exit 1
}

# Usage: try NN pass|fail TEXT
try() {
  if make "practice-$1" >"$scratch/log" 2>&1; then got=pass; else got=fail; fi
  [ $got = "$2" ] || fail "practice-$1 should $2"
  grep -q "$3" "$scratch/log" || fail "practice-$1 should say '$3'"
}

for folder in code/[0-9][0-9]-*; do
  chapter=${folder#code/}
  number=${chapter%%-*}
  try "$number" pass "^Open $PRACTICE/$chapter/"
  mine=$(echo "$PRACTICE/$chapter"/*.c)
  echo "// the learner's own words" >>"$mine"
  cp "$mine" "$scratch/before"
  try "$number" fail "^Smallest failure"
  if grep -q "^$mine.*warning" "$scratch/log"; then fail "the starter warns"; fi
  cmp "$mine" "$scratch/before"
  cp "$folder/${mine##*/}" "$mine"
  try "$number" pass "^Every test passes"
  echo "practice-$number: the starter fails and the module passes"
done

# Usage: spoil STATEMENT. It becomes the first line of is_blocked.
spoil() {
  awk -v statement="$1" '{ print } /^bool is_blocked/ { print statement }' \
    code/02-*/criterion.c >"$PRACTICE/02-odd-length-criterion/criterion.c"
}
spoil 'if (part.end == 3) return flags->is_long[-99];'
try 02 fail "^  crash"
spoil 'for (volatile int spin = part.end == 3; spin;) {}'
try 02 fail "^  endless loop"
spoil 'void *malloc(size_t); if (part.end == 3) *(volatile char *)malloc(1) = 0;'
try 02 fail "^  leak"
spoil 'void exit(int); if (part.end == 3) exit(0);'
try 02 fail "^  exit"
spoil 'not C'
try 02 fail "doesn't build yet"
echo "A crash, an endless loop, a leak, an exit and a compiler error are each reported."
