#!/bin/sh
# Usage: need.sh TOOL. Fails, saying how to get the tool, if it is missing.
set -eu
. code/scripts/tools.sh

have "$1" && exit
case $1 in
  clang | clang-format | clang-tidy | shellcheck) goal='setup lint' ;;
  pandoc | wasm-toolchain) goal='setup book' ;;
  node | node-modules | chromium) goal='setup test-book' ;;
  *) goal=setup ;;
esac
echo "This needs $1, which is missing. 'make $goal' installs it." >&2
exit 1
