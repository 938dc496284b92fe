// Chapter 13 in words and tables.
#ifndef NARRATE_COUNTING_H
#define NARRATE_COUNTING_H

#include "13-counting/counting.h"

// Cuts the board, and counts the pieces and the boards that are like it.
// Needs at most COUNT_LIMIT letters.
void narrate_counts(const Board *board);

// How many boards of `length` letters have each value. Then the short
// boards of score 0, by their numbers of A and B.
void table_of_counts(size_t length);

#endif
