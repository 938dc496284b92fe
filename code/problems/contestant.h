// What the sample submissions share. Each is right but for one slip, which
// its first lines name. They trust the judge's format.
#ifndef PROBLEMS_CONTESTANT_H
#define PROBLEMS_CONTESTANT_H

#include "01-run-compression/runs.h"

#include <stdio.h>
#include <stdlib.h>

// Crashes unless `fine`. An overrun array might do anything, and a sample
// submission needs one verdict, so those with short arrays call this.
static inline void or_crash(bool fine) {
  if (!fine) abort();
}

static inline size_t read_number(void) {
  size_t number = 0;
  or_crash(scanf("%zu ", &number) == 1);
  return number;
}

// Reads N and the board. It lasts until the next call.
static inline Board *read_board(void) {
  static Board board;
  or_crash(board_reset(&board, read_number()));
  for (size_t at = 0; at < board.length; at++)
    board_set(&board, at, getchar() == 'A' ? A : B);
  return &board;
}

// The runs last until the next call.
static inline Runs *runs_of(const Board *board) {
  static Runs runs;
  runs_free(&runs);
  or_crash(runs_init(&runs, board));
  return &runs;
}

#endif
