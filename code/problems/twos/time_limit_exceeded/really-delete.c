// Closes up the board after every move, which is quadratic.
#include "problems/twos/answer.h"

static Board rest;

static void play(void *context, Move move) {
  board_delete(&rest, (Span){move.at, move.at + move.count});
  print_move(context, move);
}

int main(void) {
  Board *board = read_board();
  or_crash(board_append(&rest, board));
  return answer_by(play, board);
}
