// Boards that sit right beside the line between winning and losing.
// Each is a Painter (families.h). They are built from the theorems of
// chapters 5 and 10, and call no solver, so they can test the solvers.
#ifndef FAMILIES_THRESHOLD_H
#define FAMILIES_THRESHOLD_H

#include "base/board.h"
#include "families/random.h"

// Twos and Threes: a ring of 2k runs, cut open at a random letter. Its
// longest gap is k - 1 (won) or k (lost).
void paint_gap_too_short(Board *board, Random *random);
void paint_gap_just_enough(Board *board, Random *random);

// AB vs. BA: a board of value * (Abel wins by one move) or 0 (he loses
// by one). Below three letters no board is *, so the first gives AB or A.
void paint_star(Board *board, Random *random);
void paint_zero(Board *board, Random *random);

// AB vs. BA: over many rounds the score falls by about a ninth of the
// length, and then it climbs back to -1, 0 or 1.
void paint_seesaw(Board *board, Random *random);

#endif
