#!/bin/sh
# Usage: need.sh TOOL. Fails, saying how to get the tool, if it is missing.
set -eu
. code/scripts/tools.sh

have "$1" && exit
case $1 in
  cc | gcc | sanitizers | check | gnuplot) advice="'make setup' installs it" ;;
  clang | clang-sanitizers | clang-format | clang-tidy | shellcheck)
    advice="'make setup lint' installs it" ;;
  pandoc | math-font | wasm-toolchain) advice="'make setup book' installs it, or says how" ;;
  chromium | book-fonts) advice="'make setup pdf' installs it, or says how" ;;
  node | node-modules | firefox | pdftotext) advice="'make setup test-book' installs it, or says how" ;;
  zip) advice="'make setup problems' installs it" ;;
  *) advice="Please install it yourself" ;;
esac
echo "This needs $1, which is missing. $advice." >&2
exit 1
