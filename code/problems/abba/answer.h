// The right parts of a submission for AB vs. BA.
#ifndef PROBLEMS_ABBA_ANSWER_H
#define PROBLEMS_ABBA_ANSWER_H

#include "07-star-reduction/stars.h"
#include "08-global-subtraction/subtraction.h"
#include "09-final-verdict/verdict.h"
#include "problems/contestant.h"

static inline Value right_value(const Board *board) {
  return reduce_runs(runs_of(board), NULL, NULL);
}

// Takes the zigzags, and flips the star for each.
static inline void take_zigzags(Runs *runs, Value *value) {
  value->star ^= reduce_stars(runs) % 2;
}

// Reads the cases, and names each winner by what `value_of` makes of it.
static inline int answer_by(Value value_of(const Board *)) {
  for (size_t cases = read_number(); cases > 0; cases--)
    puts(value_wins(value_of(read_board()), ABEL) ? "Abel" : "Bart");
  return 0;
}

#endif
