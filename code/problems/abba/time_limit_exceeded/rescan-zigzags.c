// Looks for each zigzag from the start, and closes up the letters after it.
#include "problems/abba/answer.h"

static size_t leftmost_zigzag(const Board *board) {
  for (size_t at = 0; at + 2 < board->length; at++)
    if (board_letter(board, at) != board_letter(board, at + 1) &&
        board_letter(board, at) == board_letter(board, at + 2))
      return at;
  return board->length;
}

static Value value_of(const Board *board) {
  static Board rest;
  rest.length = 0;
  or_crash(board_append(&rest, board));
  bool star = false;
  for (size_t at; (at = leftmost_zigzag(&rest)) < rest.length; star = !star)
    board_delete(&rest, (Span){at, at + 2});
  Value value = right_value(&rest);
  value.star ^= star;
  return value;
}

int main(void) { return answer_by(value_of); }
