// What chapters 0 to 4 say of a board of Twos and Threes.
#include "04-winning-moves/moves.h"
#include "bridge.h"
#include "json.h"

static Split split_of(Small small) {
  Split split;
  Board board = small_as_board(&small);
  insist(split_board(&board, &split));
  return split;
}

// Writes a move, and returns the board that it leaves.
static Small json_move(Small board, Move move) {
  Small after = small_delete(board, move.at, move.count);
  json_object(NULL);
  json_span("letters", (Span){move.at, move.at + move.count});
  json_small("after", after);
  json_bool("wins", split_of(after).winnable);
  json_close();
  return after;
}

static void json_legal_moves(Small small) {
  Board board = small_as_board(&small);
  json_array("moves");
  for (size_t at = 0; at < board.length; at++)
    for (Move move = {at, 2}; move_is_legal(&board, move); move.count++)
      json_move(small, move);
  json_close();
}

static void follow_move(void *context, Move move) {
  Small *board = context;
  *board = json_move(*board, move);
}

static void json_plan(Small small, Split split) {
  Board board = small_as_board(&small);
  Small played = small;
  json_array("plan");
  if (split.winnable && split.cut > 0) {
    Plan plan = make_plan(&board, split);
    play_moves(&plan, follow_move, &played);
  }
  json_close();
}

// Writes a part, and returns whether it can be won.
static bool json_part(const Flags *flags, Span part) {
  bool blocked = is_blocked(flags, part);
  json_object(NULL);
  json_span("flags", part);
  json_size("middle", middle_of(part));
  json_span("gap", middle_gap(flags, part));
  json_size("k", middle_of(part) - part.begin);
  json_bool("blocked", blocked);
  json_close();
  return !blocked;
}

// Writes a split, and returns whether it works.
static bool json_split(const Flags *flags, size_t cut) {
  json_object(NULL);
  json_size("cut", cut);
  json_array("parts");
  bool works = json_part(flags, (Span){0, cut});
  if (cut < flags->count)
    works = json_part(flags, (Span){cut, flags->count}) && works;
  json_close();
  json_bool("works", works);
  json_close();
  return works;
}

// Writes every way to make odd parts: the whole, or else each odd cut.
// If `chosen` is among them, it takes the place of *split.
static void json_splits(const Board *board, size_t chosen, Split *split) {
  Flags flags;
  insist(flags_init(&flags, board));
  size_t first = flags.count % 2 == 1 ? flags.count : 1;
  json_array("splits");
  for (size_t cut = first; cut <= flags.count; cut += 2) {
    bool works = json_split(&flags, cut);
    if (cut == chosen) *split = (Split){works, cut, flags.count};
  }
  json_close();
  flags_free(&flags);
}

const char *ask_twos(size_t cut) {
  Small small = asked_board();
  Board board = small_as_board(&small);
  Split split = split_of(small);
  json_begin();
  json_bool("winnable", split.winnable);
  json_runs(&board, 0);
  json_splits(&board, cut, &split);
  json_size("cut", split.cut);
  json_legal_moves(small);
  json_plan(small, split);
  return json_end();
}
