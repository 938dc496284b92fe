// Gives the last two runs one point, however long they are.
#include "problems/abba/answer.h"

static Value value_of(const Board *board) {
  Runs *runs = runs_of(board);
  Value value = {0, false};
  for (take_zigzags(runs, &value); runs->count > 2;
       take_zigzags(runs, &value))
    value.score += subtract_globally(runs);
  value.score += boundary_balance(runs);
  return value;
}

int main(void) { return answer_by(value_of); }
