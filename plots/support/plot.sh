#!/bin/sh
# Usage: plot.sh CHAPTER... Measures each chapter and redraws its charts.
# With KEEP_DATA=1 it only redraws, from the data that is there.
set -eu
. code/scripts/scratch.sh

measure() {
  {
    echo "# Machine: $(sh plots/support/machine.sh)"
    "build/measure-${1%%-*}" runtime
  } >"$scratch/runtime.csv"
  "build/measure-${1%%-*}" win-rate >"$scratch/win-rate.csv"
  [ ! -f "plots/$1/processes.sh" ] ||
    sh "plots/$1/processes.sh" >"$scratch/processes.csv"
}

for chapter in "$@"; do
  echo "  plot $chapter"
  if [ -n "${KEEP_DATA:-}" ]; then
    cp "plots/$chapter"/*.csv "$scratch"
  else
    measure "$chapter"
  fi
  for script in "plots/$chapter"/*.gp; do
    (cd "$scratch" && gnuplot ../../plots/support/style.gp "../../$script") \
      >"$scratch/$(basename "$script" .gp).svg"
  done
  mv "$scratch"/* "plots/$chapter"
done
