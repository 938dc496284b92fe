// Chapter 5 in words.
#ifndef NARRATE_RING_H
#define NARRATE_RING_H

#include "05-ring/ring.h"

// Prints a board's changes and flags, its ring's shape, and the verdict.
void narrate_ring(const Board *board);

// Prints every ring of `size` letters, with its shape, and how many of
// the boards cut from it chapter 3 finds winnable.
void table_of_rings(size_t size);

#endif
