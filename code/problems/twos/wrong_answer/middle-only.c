// Thinks that the middle run of a part must be long.
#include "problems/twos/rules.h"

static bool blocks(size_t gap, Span part) {
  (void)part;
  return gap > 0;
}

static bool believes(const Flags *flags) {
  return wins_by(flags, blocks, every_cut);
}

int main(void) { return answer_as(believes); }
