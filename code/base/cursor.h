// A cursor hops along a board from one boundary to the next.
//
// A boundary is a position where a run begins or ends: 0, the board's
// length, and each position whose letter differs from the one before.
// A hop costs O(1), plus one step for every 64 letters that it passes.
#ifndef BASE_CURSOR_H
#define BASE_CURSOR_H

#include "base/board.h"

// A cursor goes one way only: the way it was made to face.
typedef struct {
  const Board *board;
  size_t start;   // the position of the current word's first letter
  uint64_t ahead; // the boundaries in that word still to be visited
} Cursor;

// One bit for each letter of the word that begins at `start`: 1 where
// the letter differs from the one before it.
static inline uint64_t changes_at(const Board *board, size_t start) {
  if (start >= board->length) return 0;
  const uint64_t *word = &board->words[start / WORD_BITS];
  uint64_t carried = start > 0 ? word[-1] >> 63 : 0;
  return *word ^ (*word << 1 | carried);
}

// A cursor that stands at a position and faces right.
static inline Cursor facing_right(const Board *board, size_t at) {
  size_t start = at - at % WORD_BITS;
  uint64_t behind = low_bits(at - start) << 1 | 1;
  return (Cursor){board, start, changes_at(board, start) & ~behind};
}

// A cursor that stands at a position and faces left.
static inline Cursor facing_left(const Board *board, size_t at) {
  size_t start = at - at % WORD_BITS;
  uint64_t ahead = low_bits(at - start);
  return (Cursor){board, start, changes_at(board, start) & ahead};
}

// Hops to the next boundary on the right, and returns its position.
// At the end of the board, it stays there.
static inline size_t hop_right(Cursor *cursor) {
  while (cursor->ahead == 0) {
    if (cursor->start + WORD_BITS >= cursor->board->length)
      return cursor->board->length;
    cursor->start += WORD_BITS;
    cursor->ahead = changes_at(cursor->board, cursor->start);
  }
  size_t bit = lowest_one(cursor->ahead);
  cursor->ahead &= cursor->ahead - 1;
  return cursor->start + bit;
}

// The position that `hops` hops to the right of `at` reach. It counts
// its way past whole words, so it costs one step for every 64 letters.
static inline size_t runs_beyond(const Board *board, size_t at,
                                 size_t hops) {
  Cursor cursor = facing_right(board, at);
  while (hops > WORD_BITS && cursor.start < board->length) {
    hops -= count_ones(cursor.ahead);
    cursor.start += WORD_BITS;
    cursor.ahead = changes_at(board, cursor.start);
  }
  while (hops-- > 0) at = hop_right(&cursor);
  return at;
}

// Like hop_right, but to the left. At position 0, it stays there.
static inline size_t hop_left(Cursor *cursor) {
  while (cursor->ahead == 0) {
    if (cursor->start == 0) return 0;
    cursor->start -= WORD_BITS;
    cursor->ahead = changes_at(cursor->board, cursor->start);
  }
  size_t bit = highest_one(cursor->ahead);
  cursor->ahead ^= (uint64_t)1 << bit;
  return cursor->start + bit;
}

#endif
