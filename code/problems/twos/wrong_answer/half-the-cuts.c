// Tries only the cuts in the left half, as if by symmetry.
#include "problems/twos/rules.h"

static bool tries(size_t cut, size_t m) { return cut <= m / 2; }

static bool believes(const Flags *flags) {
  return wins_by(flags, gap_blocks, tries);
}

int main(void) { return answer_as(believes); }
