// Writes the letters out again after every round.
#include "problems/abba/answer.h"

static Value value_of(const Board *board) {
  static Board rest;
  Runs *runs = runs_of(board);
  Value value = {0, false};
  for (take_zigzags(runs, &value); runs->count > 2;
       take_zigzags(runs, &value)) {
    value.score += subtract_globally(runs);
    rest.length = 0;
    for (size_t run = 0; run < runs->count; run++)
      for (size_t i = 0; i < runs->lengths[run]; i++)
        or_crash(board_push(&rest, run_letter(runs, run)));
    runs = runs_of(&rest);
  }
  value.score += finishing_score(runs);
  return value;
}

int main(void) { return answer_by(value_of); }
