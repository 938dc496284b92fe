#!/bin/sh
# Usage: build.sh PAPER VERSION. Writes $BUILD/book.pdf.
set -eu
case $1 in
  a4 | A4 | letter | Letter) ;;
  *) echo "PAPER must be a4 or letter, not '$1'." >&2 && exit 2 ;;
esac
. code/scripts/scratch.sh
web=chapters/web

sh $web/styles.sh "$scratch"
cp $web/pdf/paper.css "$scratch/assets/"

BOOK=$scratch PAPER=$1 VERSION=$2 LUA_PATH="$web/pdf/?.lua;$web/lua/?.lua" \
  pandoc --from gfm --to html --lua-filter $web/pdf/pdf.lua </dev/null >/dev/null

deliver "$BUILD" "$scratch/book.pdf"
echo "The PDF is at $BUILD/book.pdf"
