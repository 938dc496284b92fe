#include "abgames/seat.h"

#include "04-winning-moves/moves.h"
#include "11-perfect-play/perfect.h"
#include "12-speed/moves/cut.h"
#include "families/families.h"
#include "io/program.h"
#include "judge/checker.h"

enum { DEALT_LETTERS = 17 };

const char *seat_objection(Seat seat, const Board *board, Move move) {
  if (seat.game == TWOS) return objection_to(board, move);
  if (can_delete(board, move.at, seat.side)) return NULL;
  return seat.side == ABEL ? "no AB starts there" : "no BA starts there";
}

bool seat_wins(Seat seat, const Board *board) {
  if (seat.game == ABBA) return value_wins(records_value(board), seat.side);
  return board->length == 0 || fast_split(board).winnable;
}

static void keep_first(void *context, Move move) {
  Move *first = context;
  if (first->count == 0) *first = move;
}

static bool best_deletion(const Board *board, Move *move) {
  Split split = board->length > 0 ? fast_split(board) : (Split){0};
  *move = (Move){0, split.winnable ? 0 : 2};
  if (split.winnable) {
    Plan plan = make_plan(board, split);
    play_moves(&plan, keep_first, move);
  }
  while (move->at < board->length && !move_is_legal(board, *move))
    move->at++;
  return move->at < board->length;
}

bool seat_best_move(Seat seat, const Board *board, Move *move) {
  if (seat.game == TWOS) return best_deletion(board, move);
  bool wins[PLAY_LIMIT];
  *move = (Move){perfect_move(board, seat.side, wins), 2};
  return move->at < board->length;
}

// The score is 0, so the star decides; and some move would cost a point.
static bool is_close_duel(const Board *board, Player side) {
  Value value = records_value(board);
  bool costly[DEALT_LETTERS], trap = false;
  find_costly_moves(board, costly);
  for (size_t at = 0; at < board->length; at++)
    trap |= costly[at] && can_delete(board, at, side);
  return value.score == 0 && value.star == (side == ABEL) && trap;
}

void seat_deal(Seat seat, uint64_t seed, Board *board) {
  const Family *family =
      family_named(seat.game == TWOS ? "barely-won" : "random");
  Random random = {seed};
  do
    need_memory(family_board(family, seat.game, DEALT_LETTERS,
                             random_bits(&random), board));
  while (seat.game == ABBA && !is_close_duel(board, seat.side));
}
