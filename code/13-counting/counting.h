// Chapter 13: how many boards Abel wins, without trying any of them.
// A left record is a record that a B sets when we read from the left, and
// a right record is one that a B sets when we read from the right.
#ifndef COUNTING_H
#define COUNTING_H

#include "05-ring/ring.h" // for COUNT_LIMIT, which is 64
#include "10-records/records.h"

enum { MOST_B = COUNT_LIMIT / 2 }; // while B is the rarer letter

// A front is any board. A tail is a board that is empty, or whose first
// letter is a right record. Those with more than MOST_B letters B are left
// out. This is too big for some stacks, so make yours static.
typedef struct {
  int longest;
  // [b][reach][left records]: how many boards of `longest` letters
  uint64_t layer[MOST_B + 1][COUNT_LIMIT + 1][MOST_B + 1];
  // [length][b][left records]: how many fronts, up to `longest` letters
  uint64_t fronts[COUNT_LIMIT + 1][MOST_B + 1][MOST_B + 1];
  // [length][b][right records]: how many tails, up to `longest` letters
  uint64_t tails[COUNT_LIMIT + 1][MOST_B + 1][MOST_B + 1];
} Pieces;

// Fills in all of *pieces, whatever it held before. Needs `longest` from 0
// to COUNT_LIMIT. O(longest^4), besides clearing the tables.
void count_pieces(Pieces *pieces, int longest);

// How many boards of n letters, b of them B, have a score of `least` or
// more. `least` may be negative, or higher than any board's score. Needs
// 0 <= 2b <= n <= pieces->longest. O(n^3).
uint64_t count_at_least(const Pieces *pieces, int n, int b, int least);

// How many of all the boards of n letters Abel wins, moving first. Needs n
// from 0 to pieces->longest. O(n^4).
uint64_t count_abel_wins(const Pieces *pieces, int n);

// How many boards of n letters, b of them B, have exactly this score. Needs
// 0 <= 2b <= n <= pieces->longest, and a score from -n to n. O(n^3).
uint64_t count_with_score(const Pieces *pieces, int n, int b, int score);

// How many of all the boards of n letters have this value. Needs n from 0
// to pieces->longest, and a score from -n to n. O(n^4).
uint64_t count_with_value(const Pieces *pieces, int n, Value value);

#endif
