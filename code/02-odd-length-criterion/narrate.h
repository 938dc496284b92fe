// Chapter 2 in words. Later chapters describe their parts with it.
#ifndef NARRATE_CRITERION_H
#define NARRATE_CRITERION_H

#include "02-odd-length-criterion/criterion.h"

// Says, for one odd part, what k is, where the middle is, how long the
// gap through it is, and whether the part is blocked. Runs are numbered
// from 1 in the whole board.
void narrate_part(const char *label, const Flags *flags, Span part);

// Prints a board's flags, with the middle gap (or the middle 1) in
// brackets, and the verdict if the number of runs is odd.
void narrate_criterion(const Board *board);

// Prints every word of `length` flags, with the middle gap in brackets,
// beside what the criterion and chapter 1's interval table say of it.
// Needs length <= SMALL_LIMIT.
void table_of_gaps(size_t length);

#endif
