// Uses chapter 5's ring rule, but lets no gap cross the seam.
#include "problems/twos/answer.h"

static bool believes(const Flags *flags) {
  size_t m = flags->count, gap = 0;
  if (m == 1) return flags->is_long[0];
  // With an odd number of runs, the two at the ends merge into a long one.
  for (size_t i = m % 2; i + m % 2 < m; i++) {
    gap = flags->is_long[i] ? 0 : gap + 1;
    if (gap >= m / 2) return false;
  }
  return true;
}

int main(void) { return answer_as(believes); }
