// Chapter 5: one rule for every board, in one pass and constant memory.
#ifndef RING_H
#define RING_H

#include "base/board.h"

enum { COUNT_LIMIT = 64 }; // the longest boards whose count fits 64 bits

// What is worth keeping of the letters so far. A change is a pair of
// neighbours that differ, and a streak is a row of changes that can't be
// extended. `Ring ring = {0};` has seen no letters.
typedef struct {
  size_t length;
  Letter first, last;
  size_t changes;
  size_t opening; // the streak that starts at the first letter
  size_t streak;  // the streak that ends at the last letter
  size_t longest; // the longest streak
} Ring;

// The board with its ends joined: how many runs it has then, and how many
// short runs stand in its longest gap. A board of one run gives {1, 0},
// or {1, 1} if it is a single letter.
typedef struct {
  size_t runs, gap;
} Shape;

// Takes in one more letter. O(1).
void ring_add(Ring *ring, Letter letter);

// Takes in a whole board. O(letters).
Ring ring_of(const Board *board);

// Joins the ends. Needs one letter or more. O(1).
Shape ring_shape(const Ring *ring);

// The ring rule: can the board be emptied? Needs one letter or more. O(1).
bool ring_winnable(const Ring *ring);

// How many boards of n letters can be emptied. Needs n <= COUNT_LIMIT.
// O(n).
uint64_t count_winnable(size_t n);

#endif
