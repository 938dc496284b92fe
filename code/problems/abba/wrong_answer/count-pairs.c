// Gives the game to whoever has more pairs at the start.
#include "problems/abba/answer.h"

static Value value_of(const Board *board) {
  return (Value){boundary_balance(runs_of(board)), false};
}

int main(void) { return answer_by(value_of); }
