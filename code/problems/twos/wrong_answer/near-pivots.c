// Looks for a pivot only among the 1,000 runs on each side of the middle.
#include "problems/twos/rules.h"

static bool blocks(size_t gap, Span part) {
  return gap > 2000 || gap_blocks(gap, part);
}

static bool believes(const Flags *flags) {
  return wins_by(flags, blocks, every_cut);
}

int main(void) { return answer_as(believes); }
