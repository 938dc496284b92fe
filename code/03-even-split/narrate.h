// Chapter 3 in words.
#ifndef NARRATE_SPLIT_H
#define NARRATE_SPLIT_H

#include "03-even-split/split.h"

// Prints a board's runs and flags, the gap that blocks each failing cut,
// the parts of the split, and the verdict. Returns the split.
Split narrate_split(const Board *board);

// Prints every word of `size` flags, split at its smallest working cut.
void table_of_splits(size_t size);

#endif
