#include "support/measure.h"
#include "09-final-verdict/verdict.h"

static Value value_of(const Board *board) {
  Value value;
  need_memory(reduce_board(board, &value));
  return value;
}

static bool abel_wins(const Board *board) {
  return value_wins(value_of(board), ABEL);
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

static bool start_matters(const Board *board) {
  return value_of(board).score == 0;
}

enum { SAMPLES = 5000 };

// At 10, 30, 100, 300, ... letters.
static void sample_long_boards(const char *series, Outcome *outcome) {
  size_t most = all_rows() ? 30000 : 300;
  for (size_t length = 10; 3 * length <= most; length *= 10) {
    sample_row(series, "random", ABBA, length, SAMPLES, outcome);
    sample_row(series, "random", ABBA, 3 * length, SAMPLES, outcome);
  }
}

static void win_rate(void) {
  sample_long_boards("Abel wins", abel_wins);
  sample_long_boards("score 0", start_matters);
  // Chapter 13 sets these beside its exact counts.
  for (size_t length = 22; length <= (all_rows() ? 64 : 22); length++)
    sample_row("sampled", "random", ABBA, length, 50000, abel_wins);
}

int main(int argc, char **argv) {
  return measure_main(argc, argv, runtime, win_rate);
}
