// The boards on which chapters 0 and 1 time their searches.
#ifndef PLOTS_WALL_H
#define PLOTS_WALL_H

#include "00-twos-and-threes/search.h"
#include "support/measure.h"

// Times the work on t copies of AB followed by t copies of AAAB. That
// board is lost, so a search must try everything, and it has many moves.
static inline void time_wall(const char *series, size_t t, Work *work) {
  Board board = {0};
  need_memory(board_reset(&board, 6 * t));
  for (size_t i = 0; i < t; i++) {
    board_set(&board, 2 * i + 1, B);
    board_set(&board, 2 * t + 4 * i + 3, B);
  }
  time_row(series, board.length, work, &board);
  board_free(&board);
}

// Starts from a blank memo, and pays for making it.
static inline bool with_blank_memo(bool (*search)(Small, Memo *),
                                   Small start) {
  Memo memo;
  need_memory(memo_init(&memo));
  bool winnable = search(start, &memo);
  memo_free(&memo);
  return winnable;
}

static inline uint64_t search_with_memo(const void *board) {
  return with_blank_memo(search_winnable, small_from_board(board));
}

#endif
