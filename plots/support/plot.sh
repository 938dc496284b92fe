#!/bin/sh
# Usage: plot.sh CHAPTER... Measures each chapter and redraws its charts.
# With KEEP_DATA=1 it only redraws, from the data that is there. If any
# step fails, the chapter keeps all of its old files.
set -eu
. code/scripts/scratch.sh
. plots/support/chart.sh
unset PATIENCE # the book's charts are never cut short

measure() {
  {
    echo "# Machine: $(sh plots/support/machine.sh)"
    "$BUILD/measure-${1%%-*}" runtime
  } >"$new/runtime.csv"
  "$BUILD/measure-${1%%-*}" win-rate >"$new/win-rate.csv"
  [ -f "plots/$1/processes.sh" ] || return 0
  sh "plots/$1/processes.sh" >"$new/processes.csv"
  if grep ',failed$' "$new/processes.csv" >&2; then exit 1; fi
}

for chapter in "$@"; do
  echo "  plot $chapter"
  new=$scratch/$chapter
  mkdir "$new"
  if [ -n "${KEEP_DATA:-}" ]; then
    cp "plots/$chapter"/*.csv "$new"
  else
    measure "$chapter"
  fi
  for chart in "plots/$chapter"/*.gp; do draw_chart "$chart" "$new"; done
  deliver "plots/$chapter" "$new"/*
done
