// Appendix E: chapter 3's split and chapter 4's plan, a word at a time.
#ifndef SPEED_CUT_H
#define SPEED_CUT_H

#include "04-winning-moves/moves.h"

// The same split as split_board finds, in constant memory. Needs one
// letter or more. O(letters).
Split fast_split(const Board *board);

// The same plan as make_plan makes. Needs a winnable split of this board.
// O(letters / 64).
Plan fast_plan(const Board *board, Split split);

#endif
