// Calls a part blocked only if its gap has exactly k flags.
#include "problems/twos/rules.h"

static bool blocks(size_t gap, Span part) {
  size_t k = (part.end - part.begin) / 2;
  return gap == (k > 0 ? k : 1);
}

static bool believes(const Flags *flags) {
  return wins_by(flags, blocks, every_cut);
}

int main(void) { return answer_as(believes); }
