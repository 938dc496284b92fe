#!/bin/sh
# MINE=1 runs, charts and submits the learner's code, says whose is whose,
# and leaves the book as it was.
set -eu
. .ci/checks.sh
export PRACTICE="my work"
mine() { make -j2 "$@" MINE=1; }
note_book

for folder in code/[0-9][0-9]-*; do mkdir -p "$PRACTICE/${folder#code/}"; done
books=code/03-even-split/split.c
split=$PRACTICE/${books#code/}
spoil() { with_first_line "$1" "$2" $books >"$split"; }
board=ABAABBBAA

echo "Whose code runs"
passes mine stage-03
says "None of this is your code"
passes make practice-03 MINE=1
passes mine stage-03
says "not begun  *$split"
cat >"$split" <<'END'
#include "03-even-split/split.h"
Split split_by_rescanning(const Flags *flags) {
  // Your code goes here.
  return (Split){false, 0, flags->count};
}
END
passes mine stage-03 submit
says "yours  *$split"
says "the book's: .*find_split"
says "the book's  00 01 02$"
passes build/mine/stage-03 --table 3
never_says winnable
[ "$(echo 2 AA | build/mine/submit/twos | xargs)" = "1 1 2" ] || fail "the book's should fill in"

spoil find_split '*split = (Split){false, 0, flags->count}; if (split) return true;'
touch -t 200001010000 "$split"
passes mine stage-03 submit
passes build/mine/stage-03 $board
says "verdict  *lost"
[ "$(echo 2 AA | build/mine/submit/twos)" = -1 ] || fail "the judge should get their code"
fails mine test-03
says "This used your code"
rm "$split"
passes mine stage-03 submit
passes build/mine/stage-03 $board
says "verdict  *winnable"
fails grep "written by the reader" build/mine/submit/twos.c

echo "Whose fault it is"
echo "This is not C." >"$split"
fails mine stage-03
says "^$split:1:"
says "$split doesn't build yet"
passes mine stage-02
spoil find_split 'if (flags->count == 5) return *(volatile bool *)0;'
fails mine stage-03
fails build/mine/stage-03 $board
says "crashed, and it runs your 03-even-split/split.c"
spoil find_split 'if (flags->count == 5) return false;'
fails mine stage-03
says "returned false in your 03-even-split/split.c"
for goal in sync install; do
  fails mine $goal
  says "doesn't go with"
done

echo "Moves that don't win"
rm "$split"
moves=04-winning-moves/moves.c
tells() {
  with_first_line "$1" "$2" code/$moves >"$PRACTICE/$moves"
  passes mine stage-04
  passes build/mine/stage-04 AAA
  says "$3"
}
tells play_moves '' "answer  *1 move: 1 3"
never_says WRONG
tells play_moves 'sink(context, (Move){.at = 2, .count = 2});' \
  "WRONG .*refuses move 1, which is 3 2"
tells play_moves 'if (plan) { sink(context, (Move){.at = 0, .count = 2}); return; }' \
  "WRONG .*leaves 1 letter on"
tells count_moves 'if (plan) return 7;' "WRONG .*says 7, but play_moves makes 1"
rm "$PRACTICE/$moves"

echo "Slow code on a chart"
spoil split_by_rescanning 'for (volatile int spin = flags->count > 100; spin;) {}'
passes mine plots-03 PATIENCE=1
says 'Your line "rescanning" ends before'
rows=build/mine/plots/03-even-split
passes grep '^rescanning,100,[1-9]' $rows/runtime-yours.csv
passes grep '^gap table,1000,[1-9]' $rows/runtime-yours.csv
passes grep '^rescanning,1000,' $rows/runtime.csv
passes cmp $rows/win-rate.csv $rows/win-rate-yours.csv

echo "Your lines on every chart"
for folder in plots/[0-9][0-9]-*; do
  rows=build/mine/$folder
  mkdir -p "$rows"
  cp "$folder"/*.csv "$rows"
  for data in runtime win-rate; do cp "$folder/$data.csv" "$rows/$data-yours.csv"; done
  passes env BUILD=build/mine KEEP_DATA=1 sh code/mine/plot.sh "${folder#plots/}"
  for chart in runtime win-rate; do
    passes grep '>yours: ' "$rows/$chart.svg"
    # A ring is point 5. The label has one, and the lines have the rest.
    rings=$(grep -c "href='#gpPt5'" "$rows/$chart.svg")
    [ "$rings" -gt "$(($(grep -c "href='#gpPt5'" "$folder/$chart.svg") + 3))" ] ||
      fail "$rows/$chart.svg lacks your lines"
  done
done

echo "The same names in every file"
cat >"$scratch/names" <<'END'
#include "../common.h"
#include "base/random.h"
# include <math.h> /* a comment */
#define LENGTH(board) ((board)->length + LIMIT)
typedef struct Node { struct Node *next; size_t length, (*pick)(size_t); } Node;
typedef size_t (*Pick)(size_t);
enum Side { WEST, EAST = WEST + 1 };
static const char *const words[] = {"length; {", "/*"}, brace = '{';
static size_t length = 1, table[EAST + 1];
static size_t remove(size_t n) { return n + (size_t)sqrt((double)n); }
size_t not_static(const Board *board) {
  Pick pick = remove;
  Node node = {.length = length, .pick = pick};
  return node.pick(LENGTH(board)) + table[WEST] + twice(words[0][0] + brace);
}
END
echo 'static inline int twice(int n) { return 2 * n; }' >"$PRACTICE/common.h"
for file in code/[0-9][0-9]-*/*.c; do
  case $file in */stage.c | */narrate.c) continue ;; esac
  {
    printf '\357\273\277#define _GNU_SOURCE\n#define LIMIT %s\n' "${#file}"
    cat "$file" "$scratch/names"
  } | awk -v ORS='\r\n' 1 >"$PRACTICE/${file#code/}"
done
passes mine all submit test-04
never_says "the book's  *[0-9]"
passes make -j2 build/abgames
for entry in build/mine/submit/*.c; do
  name=${entry##*/}
  passes build/abgames "${name%%[-.]*}" stress -- "${entry%.c}"
done
book_is_unchanged
echo "MINE=1 holds."
