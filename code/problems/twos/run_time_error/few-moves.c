// Has room for N / 3 moves at the largest N, but pairs take N / 2.
#include "problems/twos/answer.h"

static void print(void *context, Move move) {
  static size_t moves;
  or_crash(++moves <= 333340);
  print_move(context, move);
}

int main(void) { return answer_by(print, read_board()); }
