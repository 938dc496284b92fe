// Chapter 6 in words.
#ifndef NARRATE_DUEL_H
#define NARRATE_DUEL_H

#include "06-ab-vs-ba/duel.h"
#include "06-ab-vs-ba/names.h" // saved practice files find them here

// Tells how each player fares when he starts, and the board's value if
// it can be searched for. Needs at most ROW_LIMIT letters.
void narrate_duel(const Board *board);

// Prints the boards as a row, and tells how each player fares when he
// starts. More than ROW_LIMIT letters in all is an error.
void narrate_duel_row(const Board *boards, size_t count);

// Lists the boards of `length` <= VALUE_LIMIT letters, grouped by value.
void table_of_values(size_t length);

#endif
