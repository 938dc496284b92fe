// Has room for N / 2 runs at the largest N.
#include "problems/twos/answer.h"

int main(void) {
  Board *board = read_board();
  or_crash(runs_of(board)->count <= 500005);
  return answer_by(print_move, board);
}
