#!/bin/sh
# Usage: lesson.sh NN. Builds the learner's file with the chapter's suite
# and the book's earlier chapters, and has the tutor (tests/tutor/) run it.
# shellcheck disable=SC2086 # the compiler's commands are lists of words
set -eu
. code/scripts/scratch.sh
. code/practice/chapter.sh
. code/practice/kit.sh
choose "$1"

# Settings meant for other programs must not change the verdict.
for name in $(env | sed -n 's/^\(CK_[A-Z_]*\)=.*/\1/p'); do unset "$name"; done
export ASAN_OPTIONS=quarantine_size_mb=16:malloc_context_size=8
export UBSAN_OPTIONS=print_stacktrace=1 LSAN_OPTIONS=

compile_mine() {
  $compile "$@" -iquote "${mine%/*}" -c "$folder/mine.c" -o "$scratch/mine.o"
}

# The first compilation keeps the learner's names, for its messages.
build_tutor() {
  LC_ALL=C awk -f code/practice/written.awk "$mine" >"$folder/mine.c" &&
    renames=$(renaming_flags) && compile_mine &&
    { [ -z "$renames" ] || compile_mine -w $renames; } &&
    $compile "$scratch/mine.o" $objects $libraries -o "$scratch/tutor"
}

# A file that has never heard of a function in gained.txt is older than it.
state_of() {
  if grep -q " T _\{0,1\}$1\$" "$scratch/symbols"; then
    echo written
  elif grep -qx "$1" code/practice/gained.txt && ! grep -q "$1 *(" "$mine"; then
    echo gained
  else
    echo unwritten
  fi
}

run_tutor() {
  nm -g "$scratch/mine.o" >"$scratch/symbols"
  awk -f code/practice/functions.awk "${module%c}h" "$text" >"$scratch/functions"
  set -- "$mine" "$text" "$folder"
  while IFS='	' read -r name section; do
    set -- "$@" "$(state_of "$name")" "$name" "$section"
  done <"$scratch/functions"
  "$scratch/tutor" "$@"
}

# Each script first compiles the file without optimisation, so that every
# variable can be seen. Then it replays the test up to the failing call.
offer_debugger() {
  read -r name test step <"$folder/failure"
  # At the function's own line, its arguments are not yet in place.
  line=$(awk -v name="$name" '
    $0 ~ "^[A-Za-z].*[ *]" name " *[(]" && !/; *$/ { found = 1 }
    found && /[{]/ { print NR + !/[}]/; exit }' "$mine")
  in_gdb=$name in_lldb="--name $name"
  [ -z "$line" ] || in_gdb="-source '$mine' -line $line" in_lldb="--file '$mine' --line $line"
  rebuild="$compile -O0 -w -iquote '${mine%/*}' $folder/mine.c $objects $libraries -o $folder/debug"
  [ -z "$renames" ] || rebuild="$rebuild 2>/dev/null || $rebuild $renames"
  cat >"$folder/gdb" <<END
shell $rebuild
file $folder/debug
set environment ASAN_OPTIONS detect_leaks=0:abort_on_error=1
set environment UBSAN_OPTIONS abort_on_error=1
tbreak failing_case
run --replay $test $step
tbreak $in_gdb
continue
END
  cat >"$folder/lldb" <<END
platform shell $rebuild
target create $folder/debug
env ASAN_OPTIONS=detect_leaks=0:abort_on_error=1 UBSAN_OPTIONS=abort_on_error=1
breakpoint set --one-shot true --name failing_case
process launch -- --replay $test $step
breakpoint set --one-shot true $in_lldb
continue
END
  debugger="gdb -q -x $folder/gdb"
  if ! command -v gdb >/dev/null && command -v lldb >/dev/null; then
    debugger="lldb -s $folder/lldb"
  fi
  printf '  %-10s %s\n' debug "$debugger"
}

print_next() {
  echo "Every test passes. See your own stage run: make stage-$number MINE=1"
  for later in $(all_chapters); do
    if [ "${later%%-*}" -gt "$number" ]; then
      echo "Next: chapters/$later.md, and make practice-${later%%-*}"
      return
    fi
  done
  echo "That was the last chapter. 'make practice' shows the whole book."
}

mkdir -p "$folder"
rm -f "$folder/fingerprint" "$folder/score" "$folder/failure" "$folder/report.txt"
judged=$(fingerprint)
get_testing_kit
printf '%s: %s\n\n' "$title" "$mine"
# This verdict isn't kept, since its cause may be a full disk.
if ! build_tutor; then
  echo "$mine doesn't build yet. The first error above is the one to read."
  exit 1
fi
status=0
run_tutor || status=$?
[ "$status" -gt 1 ] || echo "$judged" >"$folder/fingerprint"
[ ! -f "$folder/failure" ] || offer_debugger
[ "$status" = 0 ] || exit "$status"
echo
print_next
[ ! -f "tests/timing/$chapter.c" ] || sh code/practice/timing.sh "$number" || true
