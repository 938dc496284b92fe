// Chapter 12: a list of moves as text, without printf.
#ifndef SPEED_PRINT_H
#define SPEED_PRINT_H

#include "04-winning-moves/moves.h"

// Writes the judge's answer to io/output.h: the number of moves, and a
// line for each move that play_moves would report.
void print_plan(const Plan *plan);

#endif
