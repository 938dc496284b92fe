// Subtracts at one inner run at a time, in place of all at once.
#include "problems/abba/answer.h"

static Value value_of(const Board *board) {
  Runs *runs = runs_of(board);
  Value value = {0, false};
  take_zigzags(runs, &value);
  while (runs->count > 2) {
    // The last inner run: a change there reaches no further than five runs.
    size_t skipped = runs->count > 5 ? runs->count - 5 : 0;
    Runs end = {runs->lengths + skipped, runs->count - skipped,
                run_letter(runs, skipped)};
    subtract_locally(&end, end.count - 2);
    take_zigzags(&end, &value);
    if (skipped == 0) runs->first = end.first;
    runs->count = skipped + end.count;
  }
  value.score += finishing_score(runs);
  return value;
}

int main(void) { return answer_by(value_of); }
