// Chapter 10 in words, with the walk drawn in plain characters.
#ifndef NARRATE_RECORDS_H
#define NARRATE_RECORDS_H

#include "10-records/records.h"

// Draws the walk, marks the records from each end, and works out the
// value from them. A long or tall walk is drawn to scale. Needs at least
// one letter. O(letters).
void narrate_records(const Board *board);

// Prints a short board, and pads it with spaces to a table's column.
// Needs at most SMALL_LIMIT letters.
void print_board_column(const Board *board, int width);

// The boards of `length` letters on which B is the rarer letter: the
// records that each sets, beside chapter 9's value for it.
void table_of_records(size_t length);

#endif
