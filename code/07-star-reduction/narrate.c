#include "07-star-reduction/narrate.h"

#include "01-run-compression/narrate.h"
#include "06-ab-vs-ba/names.h"
#include "07-star-reduction/letters.h"
#include "07-star-reduction/stars.h"
#include "io/program.h"
#include "io/spell.h"

#include <stdio.h>

void narrate_runs(const char *label, const Runs *runs) {
  PageRow row = {label, write_run, runs};
  if (runs->count == 0) page_say(label, "(empty)");
  else page_grid((Grid){&row, 1, runs->count, NO_MARK, true});
}

static void tell_outcome(const Runs *left, bool star) {
  ValueName taken = value_name((Value){0, star});
  if (left->count > 1) {
    page_say("value", "%s plus what is left; chapter %d goes on from here",
             taken.text, left->count == 2 ? 9 : 8);
    return;
  }
  page_say("value", "%s, since nobody can move on what is left",
           taken.text);
  page_say("winner", "%s: at %s the starter %s, and Abel starts",
           player_name(star ? ABEL : BART), taken.text,
           star ? "wins" : "loses");
}

void narrate_stars(const Board *board) {
  Runs runs;
  need_memory(runs_init(&runs, board));
  narrate_runs("runs", &runs);
  size_t zigzags = reduce_stars(&runs);
  bool star = zigzags % 2 == 1;
  if (zigzags == 0)
    page_say("zigzags", "none, since no inner run is short");
  else
    page_say("zigzags", "%zu, so the star is %s", zigzags,
             star ? "on" : "off");
  narrate_runs("left", &runs);
  tell_outcome(&runs, star);
  runs_free(&runs);
}

void print_with_value(Small board, Memo *memo) {
  Spelling board_name = spell_small(board);
  Value value;
  if (!search_value(board, memo, &value))
    die("%s has no value", board_name.text);
  printf("%-13s %3s", board.length > 0 ? board_name.text : "(empty)",
         value_name(value).text);
}

static void print_reduction(Small small, Memo *memo) {
  Board board = small_as_board(&small);
  Runs runs;
  need_memory(runs_init(&runs, &board));
  size_t zigzags = reduce_stars(&runs);
  if (zigzags > 0) {
    print_with_value(small, memo);
    printf(" | %7zu  ", zigzags);
    print_with_value(small_from_runs(&runs), memo);
    putchar('\n');
  }
  runs_free(&runs);
}

void table_of_stars(size_t length) {
  Memo memo;
  need_memory(memo_init(&memo));
  puts("board       value | zigzags  left        value");
  if (length < 3) puts("(none: the shortest such boards have 3 letters)");
  for (uint64_t rank = 0; rank < boards_of_length(length); rank++)
    print_reduction(small_by_rank(length, rank), &memo);
  memo_free(&memo);
}
