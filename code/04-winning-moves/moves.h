// Chapter 4: from a split to the moves that empty the board.
// Each function takes O(letters) time at most, and allocates nothing.
#ifndef MOVES_H
#define MOVES_H

#include "00-twos-and-threes/search.h"
#include "03-even-split/split.h"

// A long run where deleting starts.
typedef struct {
  size_t run; // its number within its part, from 0
  size_t at;  // the position of its first letter on the board
} Pivot;

// All that must be known to empty one part.
typedef struct {
  size_t runs; // how many it has: odd, or 0 for a part that isn't there
  Pivot left;  // the last long run at or before the middle
  Pivot right; // the first long run at or after the middle
} Part;

typedef struct {
  const Board *board;
  Part first, second; // left and right; an odd board has only the first
} Plan;

// Hears that the run of `length` >= 2 letters at position `at` is deleted
// next. Positions count from 0, on the board as it then stands.
typedef void RunSink(void *context, size_t at, size_t length);

// Hears the next move.
typedef void MoveSink(void *context, Move move);

// Finds the pivots. Needs a winnable split of this board. The plan
// borrows the board, and never changes it.
Plan make_plan(const Board *board, Split split);

// Reports whole runs whose deletion, in order, empties the board: the
// second part before the first, and in each part, first at the right
// pivot and then at the left. Each run starts left of the one before.
void play_runs(const Plan *plan, RunSink *sink, void *context);

// How many letters the next move takes from a run: three, unless that is
// too many or would leave just one. Needs length >= 2.
size_t next_bite(size_t length);

// Reports the same play as single moves: each run goes in bites, which
// are all taken from its front.
void play_moves(const Plan *plan, MoveSink *sink, void *context);

// How many moves play_moves reports.
size_t count_moves(const Plan *plan);

#endif
