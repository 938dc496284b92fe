// A long board in a few words: "(AB)^50000 A^25000 B^50000 ABBA".
#ifndef JUDGE_SHORTHAND_H
#define JUDGE_SHORTHAND_H

#include "base/board.h"

typedef struct {
  char text[512];
} Shorthand;

// Writes runs, and short patterns that repeat, as powers. If that still
// takes many words, "..." stands for the middle ones. O(letters).
Shorthand shorthand(const Board *board);

#endif
