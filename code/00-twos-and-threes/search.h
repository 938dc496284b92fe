// Chapter 0: the rules of Twos and Threes, and a search that knows
// nothing else. Every later stage of Part I is tested against it.
#ifndef SEARCH_H
#define SEARCH_H

#include "base/memo.h"
#include "base/small.h"

// Delete the `count` letters that start at position `at`.
typedef struct {
  size_t at, count;
} Move;

// Do the rules allow this move: are its letters 2 or 3 in number, all on
// the board, and all equal? Any `at` and `count` may be asked. O(1).
bool move_is_legal(const Board *board, Move move);

// Can the board be emptied? The empty board can. Tries every line of
// play, so the time is exponential. Looks each board up in `memo` before
// searching it, and writes the answer there after. `memo` may be NULL.
// It must serve this search alone, since another reads the keys otherwise.
bool search_winnable(Small board, Memo *memo);

// Finds a legal move that leaves a winnable board: the leftmost, and a
// two before a three. False if there is none.
bool search_move(Small board, Memo *memo, Move *move);

#endif
