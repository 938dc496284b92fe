#include "10-records/records.h"

#include <inttypes.h>

bool walk_step(Walk *walk, Letter letter) {
  walk->height += letter == A ? 1 : -1;
  bool record = imaxabs(walk->height) > walk->reach;
  walk->reach += record;
  walk->records[letter] += record;
  return record;
}

Letter rarer_letter(const Walk *walk) { return walk->height >= 0 ? B : A; }

Value value_of_walks(const Walk *from_left, const Walk *from_right,
                     size_t length) {
  Letter rarer = rarer_letter(from_left);
  int64_t count = ((int64_t)length - imaxabs(from_left->height)) / 2;
  int64_t left = from_left->records[rarer];
  int64_t right = from_right->records[rarer];
  int64_t score = rarer == B ? right - left : left - right;
  return (Value){score, (count - score) % 2 != 0};
}

Value records_value(const Board *board) {
  Walk from_left = {0}, from_right = {0};
  for (size_t at = 0; at < board->length; at++) {
    walk_step(&from_left, board_letter(board, at));
    walk_step(&from_right, board_letter(board, board->length - 1 - at));
  }
  return value_of_walks(&from_left, &from_right, board->length);
}
