// Chapter 3's search, for submissions that get one of its rules wrong.
#ifndef PROBLEMS_TWOS_RULES_H
#define PROBLEMS_TWOS_RULES_H

#include "problems/twos/answer.h"

// Is a part blocked, given the length of the gap through its middle?
typedef bool Blocks(size_t gap, Span part);

// Is this cut of m flags tried?
typedef bool Tries(size_t cut, size_t m);

static inline bool every_cut(size_t cut, size_t m) { return cut < m; }

static inline bool wins_by(const Flags *flags, Blocks *blocks,
                           Tries *tries) {
  static size_t gaps[1000000];
  size_t m = flags->count;
  for (size_t i = 0; i < m;) {
    size_t end = i;
    while (end < m && !flags->is_long[end]) end++;
    for (size_t gap = end - i; i < end; i++) gaps[i] = gap;
    i++;
  }
  if (m % 2 == 1) return !blocks(gaps[m / 2], (Span){0, m});
  for (size_t cut = 1; cut < m; cut += 2) {
    Span left = {0, cut}, right = {cut, m};
    if (tries(cut, m) && !blocks(gaps[middle_of(left)], left) &&
        !blocks(gaps[middle_of(right)], right))
      return true;
  }
  return false;
}

#endif
