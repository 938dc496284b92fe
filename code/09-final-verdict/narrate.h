// Chapter 9 in words. `abgames abba explain` tells the same story.
#ifndef NARRATE_VERDICT_H
#define NARRATE_VERDICT_H

#include "base/board.h"

// Prints the board's runs, each reduction with the score and star so far,
// and then the value and the winner. Of many rounds, it shows the first
// and last few. The caller prints the board itself. O(letters).
void narrate_reductions(const Board *board);

// Prints every board of `length` letters, with its rounds, its value and
// the winner when Abel starts. Needs length <= SMALL_LIMIT.
void table_of_verdicts(size_t length);

#endif
