#!/bin/sh
# Usage: example.sh FILE. For the book: prints what `make practice-00` says
# to a learner whose file is FILE.
set -eu
. code/scripts/scratch.sh

mkdir -p "$scratch/practice/00-twos-and-threes"
cp "$1" "$scratch/practice/00-twos-and-threes/search.c"
echo '```console'
echo '$ make practice-00'
make -s practice-00 PRACTICE="$scratch/practice" BUILD="$BUILD/example" 2>/dev/null |
  sed "s|$scratch/||; s|$BUILD/example/|build/|"
echo '```'
