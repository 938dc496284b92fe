// A board from which letters are taken anywhere, without closing it up.
// It needs 12 bytes for every 64 letters.
#ifndef JUDGE_SURVIVORS_H
#define JUDGE_SURVIVORS_H

#include "base/board.h"

typedef struct {
  const Board *board;
  size_t count;    // how many letters are left
  uint64_t *alive; // a bit for each letter
  uint32_t *sums;  // a Fenwick tree of how many each word has alive
  size_t words;
} Survivors;

// Borrows a board of at least 1 and under 2^32 letters. False when memory
// runs out.
bool survivors_init(Survivors *survivors, const Board *board);
void survivors_free(Survivors *survivors);

// Takes the letter at position `at` among those left, and returns it.
// Needs at < survivors->count. O(log letters).
Letter survivors_take(Survivors *survivors, size_t at);

#endif
