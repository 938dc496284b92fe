#include "11-perfect-play/perfect.h"

#include <inttypes.h>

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

// Watches the latest record until its race has a second touch. It is
// lone if that touch is on the other fence; or if none comes, and the
// record is the rarer letter's.
static void mark_lone_records(Reading reading, bool *costly) {
  Walk walk = {0};
  size_t record = 0;   // the step that set the latest record
  int64_t watched = 0; // its height; 0 after the second touch
  for (size_t step = 0; step < reading.board->length; step++) {
    Letter letter = board_letter(reading.board, position_of(reading, step));
    if (walk_step(&walk, letter)) {
      record = step;
      watched = walk.height;
    } else if (watched != 0 && imaxabs(walk.height) == walk.reach) {
      if (walk.height != watched)
        costly[pair_after(reading, record)] = true;
      watched = 0;
    }
  }
  if (watched != 0 && (watched > 0 ? A : B) == rarer_letter(&walk))
    costly[pair_after(reading, record)] = true;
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
