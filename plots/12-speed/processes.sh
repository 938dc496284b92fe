#!/bin/sh
# Prints processes.csv: whole programs, timed for chapter 12's last table.
set -eu
. plots/bench/cases.sh

echo "# Machine: $(sh plots/support/machine.sh)"
echo "program,input,milliseconds,times wc -l,MB"
for each in nested random; do
  family twos $each 1000000
  time_as "chapter 4" "$BUILD/submit/twos"
  time_tool twos solve
  time_as twos-fast.c "$BUILD/submit/twos-fast"
done
family twos random 100000000
time_tool twos verdict

time_abba() {
  time_as "chapter 9" "$BUILD/submit/abba"
  time_tool abba solve
}

family abba hovering 100000000
time_abba
batch 200000 1 9
time_abba
batch 200000 17 40
time_abba
time_as abba-fast.c "$BUILD/submit/abba-fast"
batch 40000 100 300
time_abba
