// Has room for the answers to 100,000 cases.
#include "problems/abba/answer.h"

static Value value_of(const Board *board) {
  static size_t cases;
  or_crash(++cases <= 100000);
  return right_value(board);
}

int main(void) { return answer_by(value_of); }
