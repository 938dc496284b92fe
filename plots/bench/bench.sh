#!/bin/sh
# Times every command and stage as a whole process, beside `wc -l` on the
# same input. TWOS and ABBA may name programs of your own to race as well.
set -eu
. plots/bench/cases.sh

# A learner's module may be slow, and not every run below is under race's limit.
# shellcheck disable=SC3045 # every sh in use has it
ulimit -t 60

families=$("$BUILD/abgames" --help | sed -n '/^Families/,/^$/s/^  \([a-z-]*\) .*/\1/p')

solve_twos() {
  time_tool twos solve
  [ -z "${TWOS:-}" ] || time_as "your TWOS" "$TWOS"
}

solve_abba() {
  time_tool abba solve
  [ -z "${ABBA:-}" ] || time_as "your ABBA" "$ABBA"
}

by_family() {
  for each in $families; do family twos "$each" 1000000; solve_twos; done
  for each in $families; do family twos "$each" 100000000; time_tool twos verdict; done
  for each in $families; do family abba "$each" 200000; solve_abba; done
  for each in $families; do
    family abba "$each" 100000000
    time_tool abba solve
    time_tool abba value
  done
}

batches() {
  for shape in '200000 1 9' '100000 10 40' '20000 100 300' '2000 1000 5000'; do
    # shellcheck disable=SC2086 # three words
    batch $shape
    solve_abba
    time_tool abba value
    rewrite bare grep '^[AB]'
    time_tool twos verdict
    time_tool twos solve
  done
  batch 200000 1 9
  rewrite CRLF awk -v ORS='\r\n' 1
  solve_abba
}

lower_case_and_pipes() {
  family abba random 100000000
  rewrite "in lower case" tr AB ab
  time_tool abba solve
  rewrite piped tail -n 1
  feed=pipe
  time_tool abba solve
  time_tool twos verdict
  feed="file"
}

workbench() {
  for size in 10 1000000; do
    for game in twos abba; do
      family $game barely-won $size
      time_tool $game solve
      time_tool $game explain
      time_tool $game gen --family barely-won --size $size
      "$BUILD/abgames" $game solve <"$input" >"$scratch/answer"
      time_tool $game check "$input" "$scratch/answer"
    done
  done
  printf 'hint\nquit\n' >"$input"
  name="a hint"
  for game in twos abba; do time_tool $game play ABAABBBAA; done
  name="chapters 4 and 9"
  for game in twos abba; do time_tool $game stress -- "$BUILD/submit/$game"; done
  for n in 10 24; do
    name="N = $n"
    for game in twos abba; do time_tool $game count $n; done
  done
}

# A stage that searches refuses the long board, and is left out there.
stages() {
  for size in 12 1000000; do
    family twos barely-won $size
    rewrite bare tail -n 1
    for stage in "$BUILD"/stage-[0-9][0-9]; do
      if "$stage" <"$input" >/dev/null 2>&1; then time_as "${stage##*/}" "$stage"; fi
    done
  done
}

echo "Machine: $(sh plots/support/machine.sh)"
{
  echo "command,input,ms,x wc -l,MB"
  by_family
  batches
  lower_case_and_pipes
  workbench
  stages
} | while IFS=, read -r command what time ratio memory; do
  printf '%-13s %-37s %8s %8s %6s\n' "$command" "$what" "$time" "$ratio" "$memory"
done
