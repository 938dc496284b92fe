// Measures both gaps afresh for every cut, which is quadratic.
#include "problems/twos/answer.h"

static bool believes(const Flags *flags) {
  return split_by_rescanning(flags).winnable;
}

int main(void) { return answer_as(believes); }
