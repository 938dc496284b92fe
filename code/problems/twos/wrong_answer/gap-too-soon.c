// Calls a part blocked when its gap has k - 1 flags.
#include "problems/twos/rules.h"

static bool blocks(size_t gap, Span part) {
  return gap > 0 && gap_blocks(gap + 1, part);
}

static bool believes(const Flags *flags) {
  return wins_by(flags, blocks, every_cut);
}

int main(void) { return answer_as(believes); }
