// Keeps the score in 16 bits.
#include "problems/abba/answer.h"

static Value value_of(const Board *board) {
  Value value = right_value(board);
  value.score = (int16_t)value.score;
  return value;
}

int main(void) { return answer_by(value_of); }
