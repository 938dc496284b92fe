// What chapters 10 and 11 say of a board of AB vs. BA.
#include "06-ab-vs-ba/names.h"
#include "11-perfect-play/perfect.h"
#include "bridge.h"
#include "json.h"

static void json_heights(const Board *board) {
  Walk walk = {0};
  json_array("heights");
  json_number(NULL, walk.height);
  for (size_t at = 0; at < board->length; at++) {
    walk_step(&walk, board_letter(board, at));
    json_number(NULL, walk.height);
  }
  json_close();
}

// Writes the walk from one end: whether each step sets a record, and the
// reach after it; then how many records are the rarer letter's.
static Walk json_reading(const Board *board, bool from_right) {
  Walk walk = {0};
  json_object(from_right ? "fromRight" : "fromLeft");
  json_array("steps");
  for (size_t step = 0; step < board->length; step++) {
    size_t at = from_right ? board->length - 1 - step : step;
    json_object(NULL);
    json_size("at", at);
    json_bool("record", walk_step(&walk, board_letter(board, at)));
    json_number("reach", walk.reach);
    json_close();
  }
  json_close();
  json_number("count", walk.records[rarer_letter(&walk)]);
  json_close();
  return walk;
}

// The peaks and the valleys: both players' moves.
static void json_turns(const Board *board) {
  bool costly[FIGURE_LIMIT];
  find_costly_moves(board, costly);
  json_array("turns");
  for (size_t at = 0; at < board->length; at++) {
    if (!can_delete(board, at, ABEL) && !can_delete(board, at, BART))
      continue;
    json_object(NULL);
    json_size("at", at);
    json_bool("costly", costly[at]);
    json_close();
  }
  json_close();
}

static void json_moves(Small small, Player mover) {
  Board board = small_as_board(&small);
  bool wins[FIGURE_LIMIT];
  size_t best = perfect_move(&board, mover, wins);
  json_array("moves");
  for (size_t at = 0; at < board.length; at++) {
    if (!can_delete(&board, at, mover)) continue;
    json_object(NULL);
    json_span("letters", (Span){at, at + 2});
    json_small("after", small_delete(small, at, 2));
    json_bool("wins", wins[at]);
    json_bool("perfect", at == best);
    json_close();
  }
  json_close();
}

const char *ask_walk(Player mover) {
  Small small = asked_board();
  Board board = small_as_board(&small);
  Value value = records_value(&board);
  Player winner = value_wins(value, mover) ? mover : opponent(mover);
  json_begin();
  json_heights(&board);
  Walk walk = json_reading(&board, false);
  json_reading(&board, true);
  json_text("rarer", (char[]){letter_name(rarer_letter(&walk)), '\0'});
  json_turns(&board);
  json_value("value", value);
  json_text("winner", player_name(winner));
  json_moves(small, mover);
  return json_end();
}
