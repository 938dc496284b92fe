#!/bin/sh
# Judges each problem package as a contest system would, from its own files
# alone. Then has stress catch every wrong submission, and pass the rest.
set -eu
. code/scripts/scratch.sh

make -j2 problems solutions

fail() {
  echo "$*" >&2
  exit 1
}

compile() { cc -O2 -std=gnu11 "$@"; }

# Usage: exits_with STATUS COMMAND...
exits_with() {
  wanted=$1 status=0
  shift
  "$@" || status=$?
  [ $status = "$wanted" ]
}

# Usage: validate INPUT OUTPUT STATUS
validate() {
  exits_with "$3" "$scratch/output" "$1" "${1%.in}.ans" "$scratch/" <"$2"
}

check_data() {
  while read -r input; do
    limit=$(sed -n 's/^input_validator_flags: "\(.*\)"/\1/p' \
      "${input%/*}/testdata.yaml" 2>/dev/null || true)
    exits_with 42 "$scratch/input" ${limit:+"$limit"} <"$input" ||
      fail "$input is not valid"
    validate "$input" "${input%.in}.ans" 42 || fail "$input has a bad answer"
    [ -s "${input%.in}.desc" ] || fail "$input has no description"
  done <"$scratch/cases"
}

# Usage: verdict_of PROGRAM SECONDS. Prints the name of the folder where it
# belongs. A wrong answer must also be quick and safe on all the later cases.
verdict_of() {
  verdict=accepted
  while read -r input; do
    status=0
    # shellcheck disable=SC3045 # every sh that we meet has these
    (ulimit -c 0 && ulimit -S -t "$2" && exec "$1") <"$input" >"$scratch/out" || status=$?
    if [ $status -gt 128 ] && [ "$(kill -l $status)" = XCPU ]; then
      verdict=time_limit_exceeded && break
    elif [ $status != 0 ]; then
      verdict=run_time_error && break
    elif [ $verdict = accepted ] && ! validate "$input" "$scratch/out" 42; then
      validate "$input" "$scratch/out" 43 || fail "the validator broke on $input"
      verdict=wrong_answer
    fi
  done <"$scratch/cases" 2>"$scratch/errors"
  echo $verdict
}

check_submissions() {
  for source in "$package"/submissions/*/*.c; do
    name=${source#"$package"/submissions/}
    [ "$(wc -c <"$source")" -le 131072 ] || fail "$name is too long to submit"
    compile "$source" -o "$scratch/submission"
    # Only the quadratic ones are held to a tight limit.
    seconds=30
    [ "${name%/*}" != time_limit_exceeded ] || seconds=1
    verdict=$(verdict_of "$scratch/submission" "$seconds")
    echo "$game $name: $verdict"
    [ "$verdict" = "${name%/*}" ] || fail "That is not its folder's verdict."
  done
}

# Usage: check_stress FOLDER FIRST-WORDS [OPTION...]
check_stress() {
  folder=$1 words=$2
  shift 2
  for source in "code/problems/$game/$folder"/*.c; do
    [ -e "$source" ] || continue
    name=${source#code/problems/}
    TMPDIR=$scratch "$BUILD/abgames" "$game" stress "$@" -- \
      "$BUILD/solutions/${name%.c}" >"$scratch/report" || true
    echo "stress $name: $(head -n 1 "$scratch/report")"
    grep -q "^$words" "$scratch/report" || fail "$(cat "$scratch/report")"
  done
}

for game in twos abba; do
  package=$BUILD/problems/$game
  zip -sf "$package.zip" | sed -n 's|^  |./|p' >"$scratch/zipped"
  (cd "$package" && find . -type f | LC_ALL=C sort) | diff - "$scratch/zipped"
  if grep -q '[\$]' "$package/problem_statement/problem.txt"; then
    fail "There is LaTeX left in the plain statement of $game."
  fi
  find "$package/data" -name '*.in' | LC_ALL=C sort >"$scratch/cases"
  # Seeded integers make the same inputs on every machine.
  sum=$(while read -r input; do cat "$input"; done <"$scratch/cases" | cksum)
  case "$game $sum" in
    'twos 3247848884 16101508' | 'abba 416967046 17038513') ;;
    *) fail "The inputs have changed: $game $sum" ;;
  esac
  compile -Wall -Werror "$package"/input_validators/*/*.c -o "$scratch/input"
  compile -Wall -Werror "$package"/output_validators/*/*.c -o "$scratch/output"
  check_data
  check_submissions
  check_stress accepted passed
  check_stress wrong_answer 'failed  *wrong answer'
  check_stress run_time_error 'failed  *crash'
  check_stress time_limit_exceeded 'failed  *time-out' --timeout 1
done

# With sanitizers, as stress suggests, it finds an array that is one too short.
awk -f code/scripts/join.awk tests/solutions/one-short.c >"$scratch/one-short.c"
compile -g -fsanitize=address,undefined "$scratch/one-short.c" -o "$scratch/one-short"
TMPDIR=$scratch "$BUILD/abgames" twos stress -- "$scratch/one-short" |
  grep 'SUMMARY: AddressSanitizer'
