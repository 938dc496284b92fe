// Tries only the cuts within 100 runs of an end or of the middle.
#include "problems/twos/rules.h"

static bool tries(size_t cut, size_t m) {
  size_t nearer = cut < m - cut ? cut : m - cut;
  return nearer <= 100 || nearer + 100 >= m / 2;
}

static bool believes(const Flags *flags) {
  return wins_by(flags, gap_blocks, tries);
}

int main(void) { return answer_as(believes); }
