// Forgets to score the last two runs.
#include "problems/abba/answer.h"

static Value value_of(const Board *board) {
  Runs *runs = runs_of(board);
  Value value = reduce_runs(runs, NULL, NULL);
  value.score -= finishing_score(runs);
  return value;
}

int main(void) { return answer_by(value_of); }
