// Stops one short of the last cut.
#include "problems/twos/rules.h"

static bool tries(size_t cut, size_t m) { return cut + 1 < m || m == 2; }

static bool believes(const Flags *flags) {
  return wins_by(flags, gap_blocks, tries);
}

int main(void) { return answer_as(believes); }
