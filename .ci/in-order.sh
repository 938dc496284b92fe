#!/bin/sh
# No chapter reaches forward: each stage, suite and chart builds while the
# later chapters' folders are absent.
set -eu
. code/scripts/scratch.sh

copy=$scratch/copy
mkdir -p "$copy/code" "$copy/plots" "$copy/chapters/web"
cp -R Makefile tests "$copy"
cp -R code/base code/io code/families code/scripts "$copy/code"
cp -R plots/support "$copy/plots"
cp chapters/web/book.mk "$copy/chapters/web"
for folder in code/[0-9][0-9]-*; do
  chapter=${folder#code/}
  number=${chapter%%-*}
  cp -R "$folder" "$copy/code"
  cp -R "plots/$chapter" "$copy/plots"
  make -C "$copy" -j2 BUILD=build CFLAGS=-O0 "stage-$number" "build/tests/$chapter" \
    "build/tests/exercises/$chapter" "build/measure-$number" \
    "build/figures-$number" >/dev/null
  echo "$chapter builds from the chapters up to it"
done
