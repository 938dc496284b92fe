// Looks only at the score.
#include "problems/abba/answer.h"

static Value value_of(const Board *board) {
  return (Value){right_value(board).score, false};
}

int main(void) { return answer_by(value_of); }
