#!/bin/sh
# Each file for a judge is small, compiles alone and in silence, and passes stress.
set -eu
. code/scripts/scratch.sh

make -j2 all submit
for main in code/*/submit/*.c; do
  name=$(basename "$main" .c)
  case $name in *-fast) most=64000 ;; *) most=32000 ;; esac
  [ "$(wc -c <"$BUILD/submit/$name.c")" -lt $most ] ||
    { echo "$name.c is over $most bytes" >&2; exit 1; }
  cp "$BUILD/submit/$name.c" "$scratch"
  for compiler in clang cc; do
    (cd "$scratch" && $compiler -O2 -std=c11 -Wall -Wextra -Werror "$name.c" -o "$name")
  done
  "$BUILD/abgames" "${name%-fast}" stress -- "$scratch/$name"
done
