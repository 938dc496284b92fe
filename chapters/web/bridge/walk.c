// What chapters 10 and 11 say of a board of AB vs. BA.
#include "06-ab-vs-ba/names.h"
#include "11-perfect-play/perfect.h"
#include "bridge.h"
#include "json.h"

#include <inttypes.h>

static void json_letter(const char *key, Letter letter) {
  json_text(key, (char[]){letter_name(letter), '\0'});
}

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

// The position of the letter that is read at a step, from either end.
static size_t read_at(const Board *board, bool from_right, size_t step) {
  return from_right ? board->length - 1 - step : step;
}

// Writes the race that the walk has just won at `step`: the winner, and
// the first two touches, each as the number of letters on its left.
static void json_race(const Board *board, bool from_right, size_t step,
                      Walk walk) {
  size_t at = read_at(board, from_right, step);
  int64_t fence = walk.reach;
  json_object(NULL);
  json_letter("winner", board_letter(board, at));
  json_size("at", at);
  json_size("first", at + !from_right);
  while (++step < board->length) {
    at = read_at(board, from_right, step);
    walk_step(&walk, board_letter(board, at));
    if (imaxabs(walk.height) != fence) continue;
    json_size("second", at + !from_right);
    break;
  }
  json_close();
}

// Writes the races from one end, and how many the rarer letter wins.
static Walk json_reading(const Board *board, bool from_right) {
  Walk walk = {0};
  json_object(from_right ? "right" : "left");
  json_array("races");
  for (size_t step = 0; step < board->length; step++) {
    size_t at = read_at(board, from_right, step);
    if (walk_step(&walk, board_letter(board, at)))
      json_race(board, from_right, step, walk);
  }
  json_close();
  json_number("count", walk.records[rarer_letter(&walk)]);
  json_close();
  return walk;
}

// The peaks and the valleys: both players' moves.
static void json_turns(Small small) {
  Board board = small_as_board(&small);
  bool costly[FIGURE_LIMIT];
  find_costly_moves(&board, costly);
  json_array("turns");
  for (size_t at = 0; at < board.length; at++) {
    if (!can_delete(&board, at, ABEL) && !can_delete(&board, at, BART))
      continue;
    json_object(NULL);
    json_span("letters", (Span){at, at + 2});
    json_small("after", small_delete(small, at, 2));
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
  json_letter("rarer", rarer_letter(&walk));
  json_turns(small);
  json_value("value", value);
  json_text("winner", player_name(winner));
  json_moves(small, mover);
  return json_end();
}
