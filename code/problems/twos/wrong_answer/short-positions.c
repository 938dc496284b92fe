// Keeps the positions of its moves in 16 bits.
#include "problems/twos/answer.h"

static void print(void *context, Move move) {
  print_move(context, (Move){(uint16_t)move.at, move.count});
}

int main(void) { return answer_by(print, read_board()); }
