// Boards held as runs, in the figures of chapter 7 and later.
#ifndef SUPPORT_RUN_TILES_H
#define SUPPORT_RUN_TILES_H

#include "07-star-reduction/letters.h"
#include "support/tiles.h"

// The runs of `text`, which holds only A and B. Free them with runs_free.
static inline Runs runs_spelling(const char *text) {
  Board board = {0};
  Runs runs;
  need_memory(board_spell(&board, text));
  need_memory(runs_init(&runs, &board));
  board_free(&board);
  return runs;
}

// As draw_board: `mark` counts letters, not runs. Needs at most
// SMALL_LIMIT letters.
static inline void draw_runs(double x, double y, const Runs *runs,
                             Span mark) {
  Small letters = small_from_runs(runs);
  Board board = small_as_board(&letters);
  draw_board(x, y, &board, mark);
}

#endif
