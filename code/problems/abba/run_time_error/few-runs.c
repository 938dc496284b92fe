// Has room for N / 2 runs at the largest N.
#include "problems/abba/answer.h"

static Value value_of(const Board *board) {
  or_crash(runs_of(board)->count <= 100005);
  return right_value(board);
}

int main(void) { return answer_by(value_of); }
