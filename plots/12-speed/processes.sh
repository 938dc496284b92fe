#!/bin/sh
# Prints processes.csv: whole programs, timed for chapter 12's last table.
set -eu
. plots/bench/cases.sh

echo "# Machine: $(sh plots/support/machine.sh)"
echo "program,input,milliseconds,times wc -l,MB"
for each in nested random; do
  family twos $each 1000000
  time_as "chapter 4" build/submit/twos
  time_tool twos solve
done
family twos random 100000000
time_tool twos verdict
family abba hovering 100000000
time_as "chapter 9" build/submit/abba
time_tool abba solve
batch 200000 1 9
time_as "chapter 9" build/submit/abba
time_tool abba solve
batch 200000 17 40
time_as "chapter 9" build/submit/abba
time_tool abba solve
