#include "support/measure.h"
#include "02-odd-length-criterion/criterion.h"

#include <stdio.h>

static uint64_t decide(const Board *board, bool by_table) {
  Flags flags;
  need_memory(flags_init(&flags, board));
  bool winnable;
  if (by_table) need_memory(table_winnable(&flags, &winnable));
  else winnable = !is_blocked(&flags, (Span){0, flags.count});
  flags_free(&flags);
  return winnable;
}

static uint64_t by_table(const void *board) { return decide(board, true); }

static uint64_t by_criterion(const void *board) {
  return decide(board, false);
}

// AABAB...BA has an odd number of runs, nearly all in the middle gap.
static void time_one_gap(const char *series, size_t length, Work *work) {
  Board board = {0};
  need_memory(board_reset(&board, length));
  for (size_t at = 2; at < length; at += 2) board_set(&board, at, B);
  time_row(series, length, work, &board);
  board_free(&board);
}

static void runtime(void) {
  const size_t sizes[] = {10,   30,    100,    300,    1000,
                          6000, 30000, 200000, 1000000};
  for (size_t i = 0; i < 5; i++) time_one_gap("table", sizes[i], by_table);
  for (size_t i = 0; i < 9; i++)
    time_one_gap("criterion", sizes[i], by_criterion);
}

enum { SAMPLES = 2000, MOST_RUNS = 201 };

// Each run is long with a chance of `percent` in 100.
static void sample_words(size_t runs, size_t percent) {
  Random random = {1000 * runs + percent};
  bool is_long[MOST_RUNS];
  uint64_t won = 0;
  for (int sample = 0; sample < SAMPLES; sample++) {
    for (size_t at = 0; at < runs; at++)
      is_long[at] = random_below(&random, 100) < percent;
    won += !is_blocked(&(Flags){is_long, runs}, (Span){0, runs});
  }
  char series[32];
  snprintf(series, sizeof series, "%zu runs", runs);
  sampled_row(series, percent, won, SAMPLES);
}

static void win_rate(void) {
  const size_t runs[] = {11, 41, MOST_RUNS};
  for (size_t i = 0; i < 3; i++)
    for (size_t percent = 0; percent <= 60; percent += percent < 10 ? 1 : 5)
      if (i == 0 || all_rows()) sample_words(runs[i], percent);
}

int main(int argc, char **argv) {
  return measure_main(argc, argv, runtime, win_rate);
}
