// What chapter 6's search says of a row of boards.
#include "06-ab-vs-ba/names.h"
#include "06-ab-vs-ba/rows.h"
#include "09-final-verdict/verdict.h"
#include "bridge.h"
#include "json.h"

// One memo serves the page for as long as it is open.
static bool starter_wins(Row row, Player starter) {
  static Memo memo;
  if (!memo.lines) insist(memo_init(&memo));
  return search_wins(row, starter, &memo);
}

// The perfect move is the leftmost that wins, or else the leftmost.
static void json_row_moves(Row row, Player mover) {
  bool can_win = starter_wins(row, mover), chosen = false;
  json_array("moves");
  for (size_t at = 0; at < row.letters.length; at++) {
    if (!row_can_delete(row, at, mover)) continue;
    Row after = row_delete(row, at);
    bool wins = !starter_wins(after, opponent(mover));
    json_object(NULL);
    json_span("letters", (Span){at, at + 2});
    json_text("after", spell_row(after).text);
    json_bool("wins", wins);
    json_bool("perfect", !chosen && wins == can_win);
    json_close();
    chosen = chosen || wins == can_win;
  }
  json_close();
}

// The board that is being weighed. It may be too long for search_value.
static Value first_value(Row row) {
  Small first = small_from_text(spell_row(row).text);
  Board board = small_as_board(&first);
  Value value;
  insist(reduce_board(&board, &value));
  return value;
}

const char *ask_row(Player mover) {
  Row row = asked_row();
  Player winner = starter_wins(row, mover) ? mover : opponent(mover);
  json_begin();
  json_text("winner", player_name(winner));
  json_value("first", first_value(row));
  json_row_moves(row, mover);
  return json_end();
}
