// Clears an array for the largest board before every case.
#include "problems/abba/answer.h"

#include <string.h>

static Value value_of(const Board *board) {
  static size_t lengths[1000000];
  Runs *runs = runs_of(board);
  memset(lengths, 0, sizeof lengths);
  memcpy(lengths, runs->lengths, runs->count * sizeof *lengths);
  return reduce_runs(&(Runs){lengths, runs->count, runs->first}, NULL,
                     NULL);
}

int main(void) { return answer_by(value_of); }
