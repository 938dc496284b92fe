// Chapter 11 in words. Every board needs at least one letter.
#ifndef NARRATE_PERFECT_H
#define NARRATE_PERFECT_H

#include "11-perfect-play/perfect.h"

// The board's value, and for each player whether he wins if he starts,
// and by which moves. Of many moves it lists a few. O(letters).
void narrate_perfect_play(const Board *board);

// The same for boards side by side. It prints the boards too.
void narrate_perfect_row(const Board *boards, size_t count);

// All that the book has to say of a board: chapter 9's reductions,
// chapter 10's walk, and the winning moves. O(letters).
void explain_abba(const Board *board);

// Every board of `length` letters, with each player's winning moves.
void table_of_perfect_play(size_t length);

#endif
