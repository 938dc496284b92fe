// Chapter 0's worked example: a second try, whose sum can wrap round.
#include "00-twos-and-threes/search.h"

bool move_is_legal(const Board *board, Move move) {
  if (move.count != 2 && move.count != 3) return false;
  if (move.at + move.count > board->length) return false;
  Letter first = board_letter(board, move.at);
  for (size_t i = 1; i < move.count; i++)
    if (board_letter(board, move.at + i) != first) return false;
  return true;
}
