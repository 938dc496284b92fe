// Turns the star on after an odd number of zigzags, and never off.
#include "problems/abba/answer.h"

static Value value_of(const Board *board) {
  Runs *runs = runs_of(board);
  Value value = {0, false};
  for (;;) {
    if (reduce_stars(runs) % 2 == 1) value.star = true;
    if (runs->count <= 2) break;
    value.score += subtract_globally(runs);
  }
  value.score += finishing_score(runs);
  return value;
}

int main(void) { return answer_by(value_of); }
