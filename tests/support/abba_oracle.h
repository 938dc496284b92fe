// Chapter 6's search, as the judge of AB vs. BA's later stages.
// It is all in a header, so only the suites that include it need it.
#ifndef SUPPORT_ABBA_ORACLE_H
#define SUPPORT_ABBA_ORACLE_H

#include "06-ab-vs-ba/names.h"
#include "support/harness.h"

enum { ABBA_EXHAUSTIVE = 18 }; // every board this long or shorter is tried

static inline Memo *oracle_memo(void) {
  static Memo memo;
  if (!memo.lines) expect_memory(memo_init(&memo));
  return &memo;
}

static inline Row row_of(const Board *board) {
  return row_with((Row){0}, small_from_board(board));
}

static inline bool oracle_wins(const Board *board, Player mover) {
  return search_wins(row_of(board), mover, oracle_memo());
}

// Needs at most VALUE_LIMIT letters.
static inline Value oracle_value(const Board *board) {
  Value value;
  expect(search_value(small_from_board(board), oracle_memo(), &value),
         "the search finds no value");
  return value;
}

#define expect_value(what, expected, actual)                               \
  do {                                                                     \
    Value expected_ = (expected), actual_ = (actual);                      \
    expect(expected_.score == actual_.score &&                             \
               expected_.star == actual_.star,                             \
           "%s: expected %s, got %s", what, value_name(expected_).text,    \
           value_name(actual_).text);                                      \
  } while (0)

#endif
