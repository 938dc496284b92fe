#include "08-global-subtraction/narrate.h"

#include "01-run-compression/narrate.h"
#include "06-ab-vs-ba/names.h"
#include "07-star-reduction/letters.h"
#include "07-star-reduction/narrate.h"
#include "07-star-reduction/stars.h"
#include "08-global-subtraction/subtraction.h"
#include "io/program.h"

#include <stdio.h>

// A run loses one letter for each neighbour that it has.
static void write_loss(const void *runs, size_t run, char text[CELL_SIZE]) {
  bool is_last = run + 1 == ((const Runs *)runs)->count;
  snprintf(text, CELL_SIZE, "%d", -(run > 0) - !is_last);
}

static void narrate_boundaries(const Runs *runs) {
  PageRow rows[] = {{"runs", write_run, runs},
                    {"subtract", write_loss, runs}};
  page_grid((Grid){rows, 2, runs->count, NO_MARK, true});
  size_t boundaries = runs->count - 1;
  size_t abel = (boundaries + (runs->first == A)) / 2;
  page_say("balance", "%d, from %zu AB and %zu BA", boundary_balance(runs),
           abel, boundaries - abel);
}

void narrate_subtraction(const Board *board) {
  Runs runs;
  need_memory(runs_init(&runs, board));
  size_t zigzags = reduce_stars(&runs);
  if (zigzags > 0) page_say("zigzags", "%zu taken first", zigzags);
  narrate_boundaries(&runs);
  Value taken = {subtract_globally(&runs), zigzags % 2 == 1};
  narrate_runs("left", &runs);
  if (runs.count <= 1)
    page_say("value", "%s, since nobody can move on what is left",
             value_name(taken).text);
  else
    page_say("value", "%s plus what is left; chapter 9 goes on from here",
             value_name(taken).text);
  runs_free(&runs);
}

static void print_subtractions(const Board *board, Memo *memo) {
  Runs local, global;
  need_memory(runs_init(&local, board) && runs_init(&global, board));
  if (local.count >= 4 && reduce_stars(&local) == 0) {
    print_with_value(small_from_runs(&local), memo);
    subtract_locally(&local, 1);
    printf(" | ");
    print_with_value(small_from_runs(&local), memo);
    printf(" | %7d  ", subtract_globally(&global));
    print_with_value(small_from_runs(&global), memo);
    putchar('\n');
  }
  runs_free(&local);
  runs_free(&global);
}

void table_of_subtractions(size_t length) {
  Memo memo;
  need_memory(memo_init(&memo));
  puts(
      "board       value | local       value | balance  global      value");
  if (length < 6) puts("(none: the shortest such boards have 6 letters)");
  for (uint64_t rank = 0; rank < boards_of_length(length); rank++) {
    Small small = small_by_rank(length, rank);
    Board board = small_as_board(&small);
    print_subtractions(&board, &memo);
  }
  memo_free(&memo);
}
