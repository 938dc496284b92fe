// The tempting player that the chapter sets against the perfect one.
#ifndef GREEDY_H
#define GREEDY_H

#include "06-ab-vs-ba/duel.h"

// The leftmost move inside a zigzag, or else the leftmost there is.
// Returns board->length if there is none. O(letters).
static inline size_t greedy_move(const Board *board, Player mover) {
  size_t first = board->length;
  for (size_t at = 0; at < board->length; at++) {
    if (!can_delete(board, at, mover)) continue;
    if (can_delete(board, at + 1, opponent(mover)) ||
        (at > 0 && can_delete(board, at - 1, opponent(mover))))
      return at;
    if (first == board->length) first = at;
  }
  return first;
}

#endif
