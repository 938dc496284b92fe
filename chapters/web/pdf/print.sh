#!/bin/sh
# Usage: print.sh FOLDER. Has Chromium print book.html there as book.pdf.
set -eu
. code/scripts/tools.sh
folder=$(cd "$1" && pwd)

# Chromium won't start as root with its sandbox on.
if [ "$(id -u)" = 0 ]; then set -- --no-sandbox; else set --; fi

rm -f "$folder/book.pdf"
"$(find_chromium)" "$@" --headless --disable-gpu --disable-quic --no-first-run \
  --disable-background-networking --disable-component-update --disable-sync \
  --user-data-dir="$folder/profile" --no-pdf-header-footer --font-render-hinting=none \
  --generate-pdf-document-outline --print-to-pdf="$folder/book.pdf" \
  "$folder/book.html" >"$folder/log" 2>&1 && [ -s "$folder/book.pdf" ] && exit

cat "$folder/log" >&2
echo "Chromium could not print the book. Set CHROMIUM to try another one." >&2
exit 1
