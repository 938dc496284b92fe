#!/bin/sh
# Each file for a judge is small, compiles alone and in silence, and passes stress.
set -eu
. code/scripts/scratch.sh

make all submit
for game in twos abba; do
  [ "$(wc -c <"build/submit/$game.c")" -lt 32000 ]
  cp "build/submit/$game.c" "$scratch"
  for compiler in clang cc; do
    (cd "$scratch" && $compiler -O2 -std=c11 -Wall -Wextra -Werror $game.c -o $game)
  done
  build/abgames $game stress -- "$scratch/$game"
done
