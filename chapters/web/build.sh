#!/bin/sh
# Usage: build.sh BRIDGE.wasm FOLDER. Writes the web book to FOLDER.
set -eu
. code/scripts/scratch.sh
web=chapters/web
book=$scratch/book

sh $web/styles.sh "$book"
sh $web/narrow/draw.sh "$book"
cp $web/icon.svg "$book/assets/"
for script in page live; do
  awk -f $web/bundle.awk $web/js/$script.js >"$book/assets/$script.js"
done
printf 'window.BRIDGE_WASM = "%s";\n' "$(base64 <"$1" | tr -d '\n')" \
  >"$book/assets/bridge-wasm.js"

# The filter reads and writes every page itself, so pandoc starts just once.
BOOK=$book LUA_PATH="$web/lua/?.lua" \
  pandoc --from gfm --to html --lua-filter $web/lua/book.lua </dev/null >/dev/null

rm -rf "$2"
mv "$book" "$2"
echo "The book is at $2/index.html"
