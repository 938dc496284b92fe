#!/bin/sh
# Usage: dist.sh NAME. Writes $BUILD/NAME.tar.gz, which unpacks to NAME/.
set -eu
. code/scripts/scratch.sh

mkdir "$scratch/$1"
tar -cf "$scratch/files" --exclude node_modules Makefile README.md chapters code \
  plots tests .ci .github .clang* .gitattributes .gitignore .shellcheckrc
tar -xf "$scratch/files" -C "$scratch/$1"
tar -czf "$scratch/$1.tar.gz" -C "$scratch" "$1"
mv "$scratch/$1.tar.gz" "$BUILD"
echo "$BUILD/$1.tar.gz"
