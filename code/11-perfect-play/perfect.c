#include "11-perfect-play/perfect.h"

Value value_sum(Value first, Value second) {
  return (Value){first.score + second.score, first.star != second.star};
}

Value value_after(Value value, Player mover, bool costly) {
  if (!costly) return value_sum(value, (Value){0, true});
  return value_sum(value, (Value){mover == ABEL ? -1 : 1, false});
}

// The board, read from one end or the other.
typedef struct {
  const Board *board;
  bool from_right;
} Reading;

static size_t position_of(Reading reading, size_t step) {
  return reading.from_right ? reading.board->length - 1 - step : step;
}

// The position of the pair made by this step's letter and the next's.
static size_t pair_after(Reading reading, size_t step) {
  return position_of(reading, reading.from_right ? step + 1 : step);
}

// Watches the latest record for as long as the walk doesn't return to
// it. The turn there is costly if the walk gets to the opposite height
// first; or, for a record of the rarer letter, to the end of the board.
static void mark_lone_records(Reading reading, bool *costly) {
  size_t length = reading.board->length, record_step = 0;
  int64_t watched = 0; // that record's height, or 0 for none
  Walk walk = {0};
  for (size_t step = 0; step < length; step++) {
    Letter letter = board_letter(reading.board, position_of(reading, step));
    if (walk_step(&walk, letter)) {
      watched = walk.height;
      record_step = step;
    } else if (watched != 0 && walk.height == -watched) {
      costly[pair_after(reading, record_step)] = true;
      watched = 0;
    } else if (walk.height == watched) watched = 0;
  }
  bool by_rarer = (watched > 0 ? A : B) == rarer_letter(&walk);
  if (watched != 0 && by_rarer)
    costly[pair_after(reading, record_step)] = true;
}

void find_costly_moves(const Board *board, bool *costly) {
  for (size_t at = 0; at < board->length; at++) costly[at] = false;
  mark_lone_records((Reading){board, false}, costly);
  mark_lone_records((Reading){board, true}, costly);
}

size_t find_winning_moves(const Board *board, Value total, Player mover,
                          bool *wins) {
  find_costly_moves(board, wins); // each entry is read, then replaced
  size_t count = 0;
  for (size_t at = 0; at < board->length; at++) {
    Value after = value_after(total, mover, wins[at]);
    wins[at] =
        can_delete(board, at, mover) && !value_wins(after, opponent(mover));
    count += wins[at];
  }
  return count;
}

size_t perfect_move(const Board *board, Player mover, bool *wins) {
  bool won = find_winning_moves(board, records_value(board), mover, wins);
  size_t at = 0;
  while (at < board->length &&
         !(won ? wins[at] : can_delete(board, at, mover)))
    at++;
  return at;
}
