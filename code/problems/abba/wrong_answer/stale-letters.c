// Reads each board over the last, and takes the old tail for part of it if
// both are long.
#include "problems/abba/answer.h"

static Value value_of(const Board *board) {
  static Board buffer;
  if (board->length < 64 || board->length >= buffer.length)
    or_crash(board_reset(&buffer, board->length));
  for (size_t at = 0; at < board->length; at++)
    board_set(&buffer, at, board_letter(board, at));
  return right_value(&buffer);
}

int main(void) { return answer_by(value_of); }
