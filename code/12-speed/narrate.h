// Chapter 12 in words.
#ifndef NARRATE_SPEED_H
#define NARRATE_SPEED_H

#include "base/board.h"

// Shows the board's first words and pieces, and both games' answers.
void narrate_speed(const Board *board);

// Lists the summary of every stretch of `length` letters.
void table_of_summaries(size_t length);

#endif
