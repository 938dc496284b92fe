// Boards that drive some count to its extreme, to find the solutions that
// are slow or that overflow. Each is a Painter (families.h).
#ifndef FAMILIES_EXTREMES_H
#define FAMILIES_EXTREMES_H

#include "base/board.h"
#include "families/random.h"

// The longest run there can be.
void paint_one_run(Board *board, Random *random);

// A quarter A, half B, a quarter A: a round for every four letters.
void paint_many_rounds(Board *board, Random *random);

// Half the letters are short runs, and the rest are huge ones. In Twos
// and Threes they nest round one run, so the board is winnable. In AB vs.
// BA they all go in the first round, and very many rounds follow.
void paint_thick_nest(Board *board, Random *random);
void paint_zigzags_then_rounds(Board *board, Random *random);

// Two nests side by side. Only the cut between them works, and it may be
// anywhere.
void paint_two_nests(Board *board, Random *random);

// Stretches of every scale, each of one run, or of runs of 1, 2 or 3.
void paint_patchwork(Board *board, Random *random);

#endif
