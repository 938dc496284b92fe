#!/bin/sh
# Usage: dist.sh NAME. Writes build/NAME.tar.gz, which unpacks to NAME/.
set -eu
. code/scripts/scratch.sh

mkdir "$scratch/$1"
tar -cf - --exclude node_modules Makefile README.md chapters code plots tests \
  .ci .clang-format .clang-tidy .gitignore .shellcheckrc | tar -xf - -C "$scratch/$1"
tar -czf "$scratch/archive" -C "$scratch" "$1"
mv "$scratch/archive" "build/$1.tar.gz"
echo "build/$1.tar.gz"
