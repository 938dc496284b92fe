// Counts only the first round's zigzags.
#include "problems/abba/answer.h"

static Value value_of(const Board *board) {
  bool star = reduce_stars(runs_of(board)) % 2 == 1;
  return (Value){right_value(board).score, star};
}

int main(void) { return answer_by(value_of); }
