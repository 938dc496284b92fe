// Chapter 3: the verdict for every board.
#ifndef SPLIT_H
#define SPLIT_H

#include "02-odd-length-criterion/criterion.h"

// How to win a board: empty its first `cut` runs and its other runs as
// two separate parts. With an odd number of runs there is just one part,
// and cut == runs. If the board can't be won, cut is 0. The empty board
// is winnable, and has nothing to cut: {true, 0, 0}.
typedef struct {
  bool winnable;
  size_t cut, runs;
} Split;

// Finds the split with the smallest cut, by scanning both parts afresh
// for each cut. For m flags, O(m^2).
Split split_by_rescanning(const Flags *flags);

// Finds the same split in O(m) time and memory. False when memory runs
// out.
bool find_split(const Flags *flags, Split *split);

// The same again, starting from a board.
bool split_board(const Board *board, Split *split);

#endif
