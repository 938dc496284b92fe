// Chapter 0's worked example: a first try, which forgets the third letter.
#include "00-twos-and-threes/search.h"

bool move_is_legal(const Board *board, Move move) {
  if (move.count != 2 && move.count != 3) return false;
  if (move.at + move.count > board->length) return false;
  Letter first = board_letter(board, move.at);
  return board_letter(board, move.at + 1) == first;
}
