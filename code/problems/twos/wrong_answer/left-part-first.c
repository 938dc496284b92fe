// Empties the left part first, and forgets that this moves the right part.
#include "problems/twos/answer.h"

int main(void) {
  Plan plan = plan_or_give_up(read_board());
  printf("%zu\n", count_moves(&plan));
  Plan left = {.board = plan.board, .first = plan.first};
  Plan right = {.board = plan.board, .first = plan.second};
  play_moves(&left, print_move, NULL);
  if (plan.second.runs > 0) play_moves(&right, print_move, NULL);
  return 0;
}
