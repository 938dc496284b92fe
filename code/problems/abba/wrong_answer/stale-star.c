// Doesn't reset the star between cases.
#include "problems/abba/answer.h"

static Value value_of(const Board *board) {
  static bool star;
  Value value = right_value(board);
  star = value.star ^= star;
  return value;
}

int main(void) { return answer_by(value_of); }
