#!/bin/sh
# Usage: plot.sh CHAPTER... Draws each chapter's charts in $BUILD/plots, with
# the learner's lines beside the book's. A row of theirs may take PATIENCE
# seconds. If their code is too slow, or fails, the charts show how far it
# got. With KEEP_DATA=1 it only redraws.
set -eu
. code/scripts/scratch.sh
. plots/support/chart.sh
patience=${PATIENCE:-10}
unset PATIENCE
status=0

# Usage: measure_yours NN runtime|win-rate
# shellcheck disable=SC3045 # where a limit can't be set, we do without it
measure_yours() {
  (
    ulimit -v 4000000 2>/dev/null || true
    ulimit -f 20000 || true
    PATIENCE=$patience exec "$BUILD/measure-$1" "$2"
  ) </dev/null >"$scratch/rows" || status=1
  row='^(#|series,|[^,]+,[-.0-9]+,[0-9])'
  grep -aE "$row" "$scratch/rows" >"$new/$2-yours.csv" || true
  if grep -aqvE "$row" "$scratch/rows"; then
    echo "Your code prints, which spoils the measurements. Take that out first."
  fi
}

# The book's rates are the same on every machine. Its times are not.
measure() {
  cp "plots/$1"/*.csv "$new"
  "$BUILD/book-measure-${1%%-*}" runtime >"$new/runtime.csv"
  measure_yours "${1%%-*}" runtime
  measure_yours "${1%%-*}" win-rate
  if differing=$(grep -vxF -f "$new/win-rate.csv" "$new/win-rate-yours.csv"); then
    echo "Your counts differ from the book's, first at: $(echo "$differing" | head -n 1)"
  fi
}

for chapter in "$@"; do
  echo "  plot $chapter"
  new=$scratch/$chapter
  out=$BUILD/plots/$chapter
  mkdir -p "$new" "$out"
  if [ -n "${KEEP_DATA:-}" ]; then cp "$out"/*.csv "$new"; else measure "$chapter"; fi
  for chart in "plots/$chapter"/*.gp; do
    awk -f code/mine/beside.awk "$chart" >"$scratch/${chart##*/}"
    draw_chart "$scratch/${chart##*/}" "$new"
  done
  deliver "$out" "$new"/*
  ls "$out"/*.svg
done
exit $status
