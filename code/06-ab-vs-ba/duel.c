#include "06-ab-vs-ba/duel.h"

Player opponent(Player player) { return player == ABEL ? BART : ABEL; }

bool can_delete(const Board *board, size_t at, Player player) {
  if (board->length < 2 || at > board->length - 2) return false;
  Letter first = player == ABEL ? A : B;
  return board_letter(board, at) == first &&
         board_letter(board, at + 1) == other_letter(first);
}

Row row_with(Row row, Small board) {
  NEEDS(row.letters.length + board.length <= ROW_LIMIT);
  size_t end = row.letters.length;
  row.letters.bits |= board.bits << end;
  row.letters.length += board.length;
  row.walls |= (uint64_t)1 << end;
  return row;
}

bool row_can_delete(Row row, size_t at, Player player) {
  Board letters = small_as_board(&row.letters);
  return can_delete(&letters, at, player) && !(row.walls >> (at + 1) & 1);
}

Row row_delete(Row row, size_t at) {
  NEEDS(row_can_delete(row, at, ABEL) || row_can_delete(row, at, BART));
  // A wall on either side of the pair stays where the pair was.
  uint64_t before = row.walls & low_bits(at + 1);
  uint64_t after = row.walls >> (at + 2);
  return (Row){small_delete(row.letters, at, 2), before | after << at};
}

// From the top: 31 bits for the walls, 31 for the letters and 1 for the
// mover. That makes 63, which is all that a memo's key may have.
static uint64_t row_key(Row row, Player mover) {
  return row.walls << 32 | small_key(row.letters) << 1 | mover;
}

bool search_wins(Row row, Player mover, Memo *memo) {
  bool wins = false;
  if (memo_recall(memo, row_key(row, mover), &wins)) return wins;
  for (size_t at = 0; at < row.letters.length && !wins; at++)
    wins = row_can_delete(row, at, mover) &&
           !search_wins(row_delete(row, at), opponent(mover), memo);
  return memo_remember(memo, row_key(row, mover), wins);
}

bool has_value(Row row, Value value, Memo *memo) {
  // A Small holds its first letter in its lowest bit, and B is 1.
  const Small ab = {2, 2}, ba = {1, 2}, aba = {2, 3};
  for (int64_t i = 0; i < value.score; i++) row = row_with(row, ba);
  for (int64_t i = 0; i > value.score; i--) row = row_with(row, ab);
  if (value.star) row = row_with(row, aba);
  return !search_wins(row, ABEL, memo) && !search_wins(row, BART, memo);
}

bool search_value(Small board, Memo *memo, Value *value) {
  NEEDS(board.length <= VALUE_LIMIT);
  Row row = row_with((Row){0}, board);
  int64_t most = (int64_t)board.length / 2; // no game lasts longer
  for (int64_t score = -most; score <= most; score++)
    for (int star = 0; star <= 1; star++) {
      *value = (Value){score, star};
      if (has_value(row, *value, memo)) return true;
    }
  return false;
}
