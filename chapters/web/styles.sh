#!/bin/sh
# Usage: styles.sh FOLDER. Writes book.css and its font to FOLDER/assets.
set -eu
. code/scripts/tools.sh

mkdir -p "$1/assets"
for sheet in page text code search live print; do
  cat "chapters/web/css/$sheet.css"
done >"$1/assets/book.css"
sh code/scripts/need.sh math-font
cat "$(find_math_font)" >"$1/assets/math.otf"
