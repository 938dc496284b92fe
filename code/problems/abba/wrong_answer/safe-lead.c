// Stops once a player leads by 1,000, as if that could not be undone.
#include "problems/abba/answer.h"

static Value value_of(const Board *board) {
  Runs *runs = runs_of(board);
  Value value = {0, false};
  for (take_zigzags(runs, &value); runs->count > 2;
       take_zigzags(runs, &value)) {
    value.score += subtract_globally(runs);
    if (llabs(value.score) >= 1000) return value;
  }
  value.score += finishing_score(runs);
  return value;
}

int main(void) { return answer_by(value_of); }
