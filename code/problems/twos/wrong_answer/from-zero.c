// Counts positions from 0.
#include "problems/twos/answer.h"

static void print(void *context, Move move) {
  (void)context;
  printf("%zu %zu\n", move.at, move.count);
}

int main(void) { return answer_by(print, read_board()); }
