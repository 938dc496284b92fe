// What chapter 13's suite and its exercises share.
#ifndef SUPPORT_COUNTS_H
#define SUPPORT_COUNTS_H

#include "support/harness.h"

#include <inttypes.h>

// As expect_equal, for counts that may need all 64 bits. The format and
// its arguments say what was counted.
#define expect_count(expected, actual, ...)                                \
  do {                                                                     \
    uint64_t expected_ = (expected), actual_ = (actual);                   \
    expect(expected_ == actual_, "%s: expected %" PRIu64 ", got %" PRIu64, \
           format_text(__VA_ARGS__), expected_, actual_);                  \
  } while (0)

// The ways to choose b places out of n. Needs both from 0 to 64.
static inline uint64_t choose(int n, int b) {
  uint64_t row[65] = {1};
  while (n-- > 0)
    for (int j = b; j > 0; j--) row[j] += row[j - 1];
  return row[b];
}

#endif
