// Chapter 0's rules and search, as the judge of Part I's later stages.
// It is all in a header, so only the suites that include it need it.
#ifndef SUPPORT_TWOS_ORACLE_H
#define SUPPORT_TWOS_ORACLE_H

#include "00-twos-and-threes/search.h"
#include "support/harness.h"

enum { TWOS_EXHAUSTIVE = 18 }; // every board this long or shorter is tried

static inline bool oracle_winnable(const Board *board) {
  static Memo memo;
  if (!memo.lines) expect_memory(memo_init(&memo));
  return search_winnable(small_from_board(board), &memo);
}

#endif
