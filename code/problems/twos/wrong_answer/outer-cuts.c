// Tries only the first cut and the last.
#include "problems/twos/rules.h"

static bool tries(size_t cut, size_t m) { return cut == 1 || cut == m - 1; }

static bool believes(const Flags *flags) {
  return wins_by(flags, gap_blocks, tries);
}

int main(void) { return answer_as(believes); }
