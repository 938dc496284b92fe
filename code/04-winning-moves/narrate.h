// Chapter 4 in words: the whole story of a board of Twos and Threes.
#ifndef NARRATE_MOVES_H
#define NARRATE_MOVES_H

#include "04-winning-moves/moves.h"

enum { REFEREED = 10000 };

// Tells why a board of one letter or more is winnable or lost: its runs,
// flags, gaps and split, then the pivots and the board at each move. The
// board's own line is left to the caller. Long stories are abridged.
// On a board of up to REFEREED letters, it says so if the moves don't win.
void explain_twos(const Board *board);

// Prints every winnable board of `size` letters, with its moves.
void table_of_moves(size_t size);

#endif
