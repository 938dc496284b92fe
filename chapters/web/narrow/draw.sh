#!/bin/sh
# Usage: draw.sh FOLDER. Draws every chart again, for a phone's screen, as
# FOLDER/plots/NN-name/CHART-narrow.svg. The script and the data are the
# chart's own.
set -eu
. code/scripts/scratch.sh
. plots/support/chart.sh
narrow=chapters/web/narrow

for chart in plots/[0-9]*/*.gp; do
  folder=${chart%/*}
  redrawn=$scratch/$(basename "$chart" .gp)-narrow.gp
  awk -f $narrow/reshape.awk $narrow/style.gp "$chart" >"$redrawn"
  mkdir -p "$scratch/$folder" "$1/$folder"
  cp "$folder"/*.csv "$scratch/$folder"
  draw_chart "$redrawn" "$scratch/$folder"
  mv "$scratch/$folder"/*.svg "$1/$folder"
done
