// A board from which letters are taken anywhere, without closing it up.
// It needs 13 bytes for every 64 letters.
#ifndef JUDGE_SURVIVORS_H
#define JUDGE_SURVIVORS_H

#include "base/board.h"

// A word where letters were lately taken.
typedef struct {
  size_t word;
  size_t start;   // the position of its first letter, among those left
  uint32_t taken; // how many of its losses the tree has yet to hear of
} Bookmark;

typedef struct {
  size_t count;      // how many letters are left
  uint64_t *letters; // the board's words, each closed up by itself
  uint8_t *sizes;    // how many letters each has left
  uint32_t *sums;    // a Fenwick tree of those sizes
  size_t words;
  Bookmark latest, earlier;
} Survivors;

// Copies a board. Needs at least 1 and under 2^32 letters. False when
// memory runs out.
bool survivors_init(Survivors *survivors, const Board *board);
void survivors_free(Survivors *survivors);

// Takes the letter at position `at` among those left, and returns it.
// Needs at < survivors->count. O(log letters).
Letter survivors_take(Survivors *survivors, size_t at);

#endif
