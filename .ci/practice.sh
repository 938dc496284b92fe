#!/bin/sh
# The learner's loop: starters, saved work, and a true verdict on each kind
# of mistake.
set -eu
top=$PWD
. .ci/checks.sh
RELEASED=06656a2

says_all() { for text in "$@"; do says "$text"; done; }

# Usage: choose NN. Sets `module` to the book's file and `mine` to the learner's.
choose() {
  for file in code/"$1"-*/*.c; do
    case $file in */stage.c | */narrate.c) ;; *) module=$file ;; esac
  done
  mine=practice/${module#code/}
  mkdir -p "${mine%/*}"
}

# Usage: spoil NN FUNCTION STATEMENT. It becomes that function's first line.
spoil() {
  choose "$1"
  printf '#include <%s.h>\n' stdio stdlib unistd >"$mine"
  with_first_line "$2" "$3" "$module" >>"$mine"
}

# Usage: mistake NN FUNCTION STATEMENT TEXT...
mistake() {
  spoil "$1" "$2" "$3"
  fails make "practice-$1"
  shift 3
  says_all "$@"
}

starters_begin_and_modules_pass() {
  for folder in code/[0-9][0-9]-*; do
    number=${folder#code/} && number=${number%%-*}
    choose "$number"
    passes make "practice-$number"
    says "^Open $mine"
    first=$(sed -n 's/.*begin with \(.*\)\.$/\1/p' "$log")
    passes clangd --check="$mine" --tweaks=none
    echo "// the learner's own words" >>"$mine"
    cp "$mine" "$scratch/before"
    fails make "practice-$number"
    says_all "^Begin with $first\." "^  read  *chapters/$number-.*\"[A-Z].*\""
    never_says "warning\|^  passing"
    # Without its marks a starter counts as written, and every function must fail.
    grep -v 'Your code goes here' "$scratch/before" >"$scratch/unmarked"
    cmp "$mine" "$scratch/before"
    cp "$scratch/unmarked" "$mine"
    fails make "practice-$number"
    says "^$first fails"
    cp "$module" "$mine"
    passes make "practice-$number"
    says "^Every test passes"
    never_says "^Note"
  done
  passes make practice
  says "whole book"
}

released_files_still_pass() {
  for saved in $(git -C "$top" ls-tree -r --name-only $RELEASED code |
    grep '^code/[0-9][^/]*/[^/]*\.c$' | grep -v 'stage\.c\|narrate\.c'); do
    number=${saved#code/} && number=${number%%-*}
    choose "$number"
    git -C "$top" show "$RELEASED:$saved" >"$mine"
    passes make "practice-$number"
  done
  # As Notepad saves it, with headers that have moved, and a harmless slip.
  choose 02
  {
    printf '\357\273\277#include "base/page.h"\n#include "base/random.h"\n'
    git -C "$top" show "$RELEASED:$module" | sed 's/^bool is_blocked.*/& (void)small_from_board(\&(Board){\&(uint64_t){0}, 63, 1});/'
  } | awk '{ printf "%s\r\n", $0 }' >"$mine"
  passes make practice-02
  says "^Note: small_from_board needs"
  choose 09
  printf '%s\n' '#include "06-ab-vs-ba/narrate.h"' \
    'ValueName for_debugging(Value value) { return value_name(value); }' >>"$mine"
  passes make practice-09
}

an_older_file_is_told_of_a_new_function() {
  choose 03
  sed '/^bool split_board/,$d' "$module" >"$mine"
  fails make practice-03
  says "not yet written  split_board"
  echo split_board >>code/practice/gained.txt
  passes make practice-03
  says "has gained split_board"
}

any_style_will_do() {
  choose 03 && rm -f "$mine"
  passes make practice-03
  cp "$mine" "$scratch/starter"
  for style in GNU Mozilla WebKit '{BreakBeforeBraces: Whitesmiths, UseTab: Always}'; do
    clang-format --style="$style" --assume-filename=split.c <"$scratch/starter" |
      sed 's|goes here\.|&\n  // A note to self.|' >"$mine"
    fails make practice-03
    says "^Begin with"
    never_says "warning\|FAILING"
  done
  # The mark alone doesn't make a function, or a part of one, unwritten.
  spoil 03 find_split 'if (!split) {\n// Your code goes here.\nreturn false;\n}'
  # The tutor has these names too.
  printf '%s\n' 'int say(void) { return 0; }' 'int main(void) { return say(); }' >>"$mine"
  passes make practice-03
  sed 's/cut < m; cut += 2/cut < m; cut += 4/' "$mine" >"$scratch/wrong" && cp "$scratch/wrong" "$mine"
  fails make practice-03
  passes gdb -q -batch -x build/practice/03/gdb
  says "split_by_rescanning (.*) at $mine"
}

mistakes_are_named() {
  mistake 03 find_split 'if (flags->count == 4) { *split = (Split){0}; return true; }' \
    "^  passing.* split_by_rescanning" "^  FAILING  *find_split" "^  flag word  0101" \
    "^  call  *find_split(flags" "^  expected .*true" "^  got .*false" "^  debug  *gdb"
  passes gdb -q -batch -x build/practice/03/gdb -ex 'print *flags->is_long@4'
  says_all "find_split (.*) at $mine" "{false, true, false, true}"
  passes make practice
  says_all "03 .* next is find_split" "make practice-03"

  mistake 00 search_winnable 'if (board.length == 3) return true;' "^search_winnable fails" "^  board  *AAB"
  passes gdb -q -batch -x build/practice/00/gdb -ex 'print board.length'
  says "= 3$"
  mistake 00 search_winnable 'memo = NULL;' "longer_boards_need_the_memo\.$" "^  too slow"
  mistake 00 search_move 'if (board.length == 3) return !search_move(board, memo, move);' \
    "^  recursion" "^  *if (board.length == 3)"
  mistake 03 split_board 'Flags lost; flags_init(&lost, board);' "^  leak" "^  *Flags lost;"
  mistake 06 row_key 'return small_key(row.letters) << 1 | mover;' "^  row  *[AB]+[AB]"
  mistake 03 find_split 'volatile char *p = malloc(1); p[flags->count] = 1;' \
    "^  overrun  *a write" "^  at .*split.c:[0-9]" "p\[flags->count\] = 1"
  mistake 03 find_split 'volatile int i = 2147483647; i++;' "^  undefined  *signed" "^  at .*split.c"
  mistake 03 find_split '*(volatile char *)malloc(1) = 0;' "^  leak" "^  made at .*split.c"
  mistake 03 find_split 'exit(0);' "^  exit"
  mistake 03 find_split 'not C' "doesn't build yet" "^practice/03.*split.c:[0-9]*:"
  mistake 03 find_split 'while (flags->count == 3) puts("again");' "^  endless" "^  printed  *again"
  mistake 03 find_split 'for (;;) *(volatile char *)malloc(999) = 0;' "^  memory"
  mistake 03 find_split 'getchar();' "^  input" "^  flag word  0$"
  mistake 03 find_split 'pause();' "^  waiting"
  mistake 03 find_split '*split = split_by_rescanning(flags); return true;' \
    "^  too slow" "^  managed  *size 10000 "
}

a_right_answer_passes_anywhere() {
  choose 02 && cp "$module" "$mine"
  passes env CK_RUN_CASE=none CK_FORK=no ASAN_OPTIONS=nonsense=0 make practice-02
  for wrapper in 'ulimit -v 4000000;' 'stdbuf -oL'; do
    passes sh -c "$wrapper make practice-02"
    says_all "sanitizers can't run" "^Every test passes"
  done
  # A build that fails for a passing cause leaves no verdict behind.
  mkdir "$scratch/full" && printf '#!/bin/sh\necho "No space left"; exit 1\n' >"$scratch/full/as"
  chmod +x "$scratch/full/as"
  fails env PATH="$scratch/full:$PATH" make practice-02
  says "doesn't build yet"
  passes make practice
  says "^  02 .* done"
  printf '#!/bin/sh\ncase "$*" in *-fsanitize*) exit 1 ;; esac\nexec cc "$@"\n' >"$scratch/cc"
  chmod +x "$scratch/cc"
  passes make practice-02 CC="$scratch/cc" BUILD="$scratch/bare"
  says "sanitizers can't run"
  choose 07 && cp "$module" "$mine"
  passes make -j2 practice-02 practice-07 BUILD="$scratch/fresh"
  choose 12 && cp "$module" "$mine"
  passes make practice-12
  says_all "milliseconds.*plain.*yours.*book" "fast_value"
}

no_work_is_lost() {
  choose 04 && rm -f "$mine"
  # A limit on a file's size stands in for a full disk.
  fails sh -c "trap '' XFSZ; ulimit -f 1; sh code/practice/begin.sh 04"
  [ -z "$(ls -A "${mine%/*}")" ] || fail "part of a starter was left"
  : >"$mine"
  passes make practice-04
  says "^Open"
  git init -q -b main .
  fails make practice-04
  passes git clean -fdX
  [ -s "$mine" ] || fail "git clean took a learner's file"
}

a_test_left_out_is_an_error() {
  grep -v 'add_test.*blocked_stays' "$top"/tests/02-*.c >tests/02-odd-length-criterion.c
  fails make test-02
  says "blocked_stays_blocked"
  cp "$top"/tests/02-*.c tests
}

# Usage: await TEXT
await() {
  for _ in $(seq 300); do
    if grep -q "$1" "$log"; then return; fi
    sleep 0.2
  done
  fail "watch should say '$1'"
}

watch_reruns_at_a_save() {
  spoil 02 gap_blocks 'return false;'
  mkfifo "$scratch/keys"
  exec 4<>"$scratch/keys"
  timeout 120 make watch >"$log" 2>&1 <&4 &
  watcher=$!
  await "^Watching"
  says "^gap_blocks fails"
  spoil 02 gap_blocks 'if (part.end > 99) pause();'
  sleep 2
  cp "$module" "$mine"
  await "^Every test passes"
  never_says "^  waiting"
  rm -rf practice/03-*
  echo >&4
  await "^Open practice/03"
  kill "$watcher"
  wait "$watcher" || true
}

the_editor_finds_no_error() {
  # One file of each kind from each folder, since paths depend on the folder.
  for file in tests/memory.c $(find code tests plots chapters -name '*.[ch]' | sort |
    awk '{ kind = $0; sub(/[^\/]*\./, "", kind) } !seen[kind]++'); do
    passes clangd --check="$file" --tweaks=none --check-lines=1
  done
}

for check in starters_begin_and_modules_pass released_files_still_pass \
  an_older_file_is_told_of_a_new_function any_style_will_do mistakes_are_named \
  a_right_answer_passes_anywhere a_test_left_out_is_an_error watch_reruns_at_a_save \
  the_editor_finds_no_error no_work_is_lost; do
  [ $# = 0 ] || [ "$1" = $check ] || continue
  $check
  echo "practice: $check" | tr _ ' '
done
