// Chapter 13: how many boards Abel wins, without trying any of them.
// A left record is a record that a B sets when we read from the left, and
// a right record is one that a B sets when we read from the right.
// Nothing here allocates. A Layer or a Pieces is too big for some stacks,
// so make yours static.
#ifndef COUNTING_H
#define COUNTING_H

#include "05-ring/ring.h" // for COUNT_LIMIT, which is 64
#include "10-records/records.h"

enum { MOST_B = COUNT_LIMIT / 2 }; // while B is the rarer letter

// All the boards of one length, sorted by their walks from the left.
// boards[b][reach][p] is how many have b letters B, that reach, and p left
// records. Those with more than MOST_B letters B are left out.
typedef struct {
  int length;
  uint64_t boards[MOST_B + 1][COUNT_LIMIT + 1][MOST_B + 1];
} Layer;

// A front is any board. A tail is a board that is empty, or whose first
// letter is a right record. Both tables are indexed [length][b][k], for
// the pieces of that length with b letters B and k records: left records
// for a front, right records for a tail.
typedef struct {
  int longest; // the tables are filled for lengths from 0 to this
  uint64_t fronts[COUNT_LIMIT + 1][MOST_B + 1][MOST_B + 1];
  uint64_t tails[COUNT_LIMIT + 1][MOST_B + 1][MOST_B + 1];
  Layer layers[2]; // room for count_pieces to work in
} Pieces;

// Overwrites all of *next with the layer of the boards that are one letter
// longer. Needs two different layers, and layer->length < COUNT_LIMIT.
// O(length^3), besides clearing *next.
void layer_grow(const Layer *layer, Layer *next);

// How many boards of layer->length letters have b letters B and p left
// records. Needs b and p from 0 to MOST_B. O(length).
uint64_t count_fronts(const Layer *layer, int b, int p);

// How many tails of shorter->length + 1 letters have b letters B and r
// right records. Needs b and r from 0 to MOST_B. O(1).
uint64_t count_tails(const Layer *shorter, int b, int r);

// Fills both tables up to this length, whatever *pieces held before. Needs
// `longest` from 0 to COUNT_LIMIT. O(longest^4).
void count_pieces(Pieces *pieces, int longest);

// How many boards of n letters, b of them B, have exactly p left records
// and at least r right records. Needs 0 <= 2b <= n <= pieces->longest, and
// p and r from 0 to b. O(n^2).
uint64_t count_glued(const Pieces *pieces, int n, int b, int p, int r);

// How many boards of n letters, b of them B, have a score of `least` or
// more. `least` may be negative, or out of any board's reach. Needs
// 0 <= 2b <= n <= pieces->longest. O(n^3).
uint64_t count_at_least(const Pieces *pieces, int n, int b, int least);

// How many of all the boards of n letters Abel wins, moving first. Needs n
// from 0 to pieces->longest. O(n^4).
uint64_t count_abel_wins(const Pieces *pieces, int n);

// How many boards of n letters, b of them B, have exactly this score. Needs
// 0 <= 2b <= n <= pieces->longest, and a score from -n to n. O(n^3).
uint64_t count_with_score(const Pieces *pieces, int n, int b, int score);

// How many of all the boards of n letters have this value, which may be
// any value. Needs n from 0 to pieces->longest. O(n^4).
uint64_t count_with_value(const Pieces *pieces, int n, Value value);

#endif
