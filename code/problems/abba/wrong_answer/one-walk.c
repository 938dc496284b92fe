// Counts the records from the left, and takes those from the right to be
// none.
#include "10-records/records.h"
#include "problems/abba/answer.h"

static Value value_of(const Board *board) {
  Walk walk = {0};
  for (size_t at = 0; at < board->length; at++)
    walk_step(&walk, board_letter(board, at));
  return value_of_walks(&walk, &(Walk){0}, board->length);
}

int main(void) { return answer_by(value_of); }
