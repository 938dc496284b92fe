// Boards held as runs, in the suites of chapter 7 and later.
#ifndef SUPPORT_RUN_LISTS_H
#define SUPPORT_RUN_LISTS_H

#include "07-star-reduction/letters.h"
#include "support/abba_oracle.h"

static inline Runs runs_of(const Board *board) {
  Runs runs;
  expect_memory(runs_init(&runs, board));
  return runs;
}

// The runs that a reduction left must spell the board `left`.
static inline void expect_runs_spell(const Board *left,
                                     const Runs *actual) {
  Runs expected = runs_of(left);
  expect_equal("runs->count", expected.count, actual->count);
  if (expected.count > 0)
    expect_letter("runs->first", expected.first, actual->first);
  for (size_t run = 0; run < expected.count; run++)
    expect(expected.lengths[run] == actual->lengths[run],
           "runs->lengths[%zu]: expected %zu, got %zu", run,
           expected.lengths[run], actual->lengths[run]);
  runs_free(&expected);
}

// What the search says of them. Needs at most VALUE_LIMIT letters.
static inline Value value_left(const Runs *runs) {
  Small letters = small_from_runs(runs);
  Board left = small_as_board(&letters);
  return oracle_value(&left);
}

// Does an ABA or a BAB start at `at`? Any `at` may be asked.
static inline bool zigzag_at(const Board *board, size_t at) {
  return (can_delete(board, at, ABEL) && can_delete(board, at + 1, BART)) ||
         (can_delete(board, at, BART) && can_delete(board, at + 1, ABEL));
}

static inline bool has_zigzag(const Board *board) {
  for (size_t at = 0; at < board->length; at++)
    if (zigzag_at(board, at)) return true;
  return false;
}

#endif
