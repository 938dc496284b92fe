// Appendix E: a board's boundaries, 64 positions at a time. A boundary is
// a position where a run begins, or the end of the board.
#ifndef SPEED_BOUNDARIES_H
#define SPEED_BOUNDARIES_H

#include "base/cursor.h"

// Bit i says whether position start + i is a boundary. Needs a `start`
// that is a multiple of 64; it may be past the end of the board.
static inline uint64_t boundaries_at(const Board *board, size_t start) {
  NEEDS(start % WORD_BITS == 0);
  if (start > 0 && start + WORD_BITS < board->length)
    return changes_at(board, start); // neither end is near
  uint64_t bits = changes_at(board, start) | (start == 0);
  size_t rest = board->length - start; // wraps round, past the end
  return rest < WORD_BITS ? bits | (uint64_t)1 << rest : bits;
}

#endif
