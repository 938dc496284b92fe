#include "support/measure.h"
#include "09-final-verdict/verdict.h"

static bool abel_wins(const Board *board) {
  Value value;
  need_memory(reduce_board(board, &value));
  return value_wins(value, ABEL);
}

static uint64_t by_rounds(const void *board) { return abel_wins(board); }

// With no memo, or every timing but the first would be a look-up.
static uint64_t by_search(const void *board) {
  return search_wins(row_with((Row){0}, small_from_board(board)), ABEL,
                     NULL);
}

// What a program that kept letters would have to do after every step.
static void spell_out(void *board, Step step, const Runs *runs,
                      Value taken) {
  (void)step, (void)taken;
  for (size_t run = 0, at = 0; run < runs->count; run++)
    for (size_t i = 0; i < runs->lengths[run]; i++)
      board_set(board, at++, run_letter(runs, run));
}

static uint64_t by_rewriting(const void *input) {
  const Board *board = input;
  Board letters = {0};
  Runs runs;
  need_memory(board_reset(&letters, board->length) &&
              runs_init(&runs, board));
  Value value = reduce_runs(&runs, spell_out, &letters);
  runs_free(&runs);
  board_free(&letters);
  return value_wins(value, ABEL);
}

static void runtime(void) {
  const char *families[] = {"random", "growing", "three-runs"};
  for (size_t i = 0; i < sizeof families / sizeof *families; i++)
    for (size_t length = 10; length <= 10000000; length *= 10)
      time_family(families[i], families[i], ABBA, length, by_rounds);
  for (size_t length = 10; length <= 10000; length *= 10)
    time_family("rewriting", "three-runs", ABBA, length, by_rewriting);
  for (size_t length = 12; length <= 28; length += 4)
    time_family("search", "alternating", ABBA, length, by_search);
}

// One row for each number of letters A, over all boards of this length.
static void count_by_share(const char *series, size_t length) {
  uint64_t wins[SMALL_LIMIT + 1] = {0}, totals[SMALL_LIMIT + 1] = {0};
  for (uint64_t bits = 0; bits < boards_of_length(length); bits++) {
    Small small = {bits, length};
    Board board = small_as_board(&small);
    size_t count = 0;
    for (size_t at = 0; at < length; at++)
      count += small_letter(small, at) == A;
    totals[count]++;
    wins[count] += abel_wins(&board);
  }
  for (size_t count = 0; count <= length; count++)
    exact_row(series, count, wins[count], totals[count]);
}

static void win_rate(void) {
  for (size_t length = 1; length <= (all_rows() ? 21 : 16); length++)
    count_row("exact", length, abel_wins);
  if (!all_rows()) return;
  for (size_t length = 22; length <= 40; length++)
    sample_row("sampled", "random", ABBA, length, 50000, abel_wins);
  count_by_share("share", 20);
}

int main(int argc, char **argv) {
  return measure_main(argc, argv, runtime, win_rate);
}
