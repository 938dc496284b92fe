// Keeps the lengths of the runs in 16 bits.
#include "problems/abba/answer.h"

static Value value_of(const Board *board) {
  Runs *runs = runs_of(board);
  for (size_t run = 0; run < runs->count; run++)
    runs->lengths[run] = 1 + (uint16_t)(runs->lengths[run] - 1);
  return reduce_runs(runs, NULL, NULL);
}

int main(void) { return answer_by(value_of); }
