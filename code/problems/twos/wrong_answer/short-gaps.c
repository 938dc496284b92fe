// Keeps the lengths of the gaps in 16 bits.
#include "problems/twos/rules.h"

static bool blocks(size_t gap, Span part) {
  return gap_blocks((uint16_t)gap, part);
}

static bool believes(const Flags *flags) {
  return wins_by(flags, blocks, every_cut);
}

int main(void) { return answer_as(believes); }
