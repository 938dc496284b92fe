#include "00-twos-and-threes/search.h"

bool move_is_legal(const Board *board, Move move) {
  if (move.count != 2 && move.count != 3) return false;
  if (move.at > board->length) return false;
  if (move.count > board->length - move.at) return false;
  Letter first = board_letter(board, move.at);
  for (size_t i = 1; i < move.count; i++)
    if (board_letter(board, move.at + i) != first) return false;
  return true;
}

bool search_move(Small board, Memo *memo, Move *move) {
  Board letters = small_as_board(&board);
  for (size_t at = 0; at < board.length; at++)
    for (size_t count = 2; count <= 3; count++) {
      *move = (Move){at, count};
      if (move_is_legal(&letters, *move) &&
          search_winnable(small_delete(board, at, count), memo))
        return true;
    }
  return false;
}

bool search_winnable(Small board, Memo *memo) {
  if (board.length == 0) return true;
  bool winnable;
  if (memo_recall(memo, small_key(board), &winnable)) return winnable;
  Move move;
  winnable = search_move(board, memo, &move);
  return memo_remember(memo, small_key(board), winnable);
}
