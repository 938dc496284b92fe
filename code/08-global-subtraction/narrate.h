// Chapter 8 in words.
#ifndef NARRATE_SUBTRACTION_H
#define NARRATE_SUBTRACTION_H

#include "base/board.h"

// Takes the board's zigzags, subtracts globally once, and tells what that
// took off the board and what it left.
void narrate_subtraction(const Board *board);

// Prints the boards of `length` letters that have four runs or more and
// no short inner run, with what each subtraction leaves. The values come
// from search, so it needs length <= VALUE_LIMIT.
void table_of_subtractions(size_t length);

#endif
