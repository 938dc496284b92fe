// Chapter 12: chapter 3's split, without its tables.
#ifndef SPEED_CUT_H
#define SPEED_CUT_H

#include "03-even-split/split.h"

// The same split as split_board finds, in constant memory. Needs one
// letter or more. O(letters).
Split fast_split(const Board *board);

#endif
