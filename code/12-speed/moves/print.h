// Appendix E: a list of moves as text, without printf.
#ifndef SPEED_PRINT_H
#define SPEED_PRINT_H

#include "04-winning-moves/moves.h"

// Writes the judge's answer to io/output.h: the number of moves, and a
// line for each move that play_moves would report. Needs a board of 1 to
// 2^31 letters. O(letters).
void print_plan(const Plan *plan);

// Writes the answer for any such board: its moves,
// or -1 if it is lost.
void print_answer(const Board *board);

#endif
