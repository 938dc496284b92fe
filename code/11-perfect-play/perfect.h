// Chapter 11: every winning move, on one board or several side by side.
//
// A move is named by the position of its first letter. The arrays here
// have one entry for each letter of the board; the caller provides them.
#ifndef PERFECT_H
#define PERFECT_H

#include "09-final-verdict/verdict.h"
#include "10-records/records.h"

// The value of two games side by side. O(1).
Value value_sum(Value first, Value second);

// The value after a move. A free move flips the star. A costly one takes
// a point from its mover. O(1).
Value value_after(Value value, Player mover, bool costly);

// Sets costly[at] to whether a move starts at `at`, for either player,
// and changes the score. O(letters).
void find_costly_moves(const Board *board, bool *costly);

// Sets wins[at] to whether `mover` can move at `at` and go on to win.
// `total` is the value of the whole row that the board stands in: for a
// board alone, its own value. Returns how many moves win. O(letters).
size_t find_winning_moves(const Board *board, Value total, Player mover,
                          bool *wins);

// Chooses a move on a board that stands alone: the leftmost that wins,
// or else the leftmost there is. Returns board->length if there is none.
// `wins` is filled as above. O(letters).
size_t perfect_move(const Board *board, Player mover, bool *wins);

#endif
