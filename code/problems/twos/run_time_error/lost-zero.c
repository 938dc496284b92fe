// Has an array of 100,005 letters: the bound has lost a zero.
#include "problems/twos/answer.h"

int main(void) {
  Board *board = read_board();
  or_crash(board->length <= 100005);
  return answer_by(print_move, board);
}
