#include "06-ab-vs-ba/narrate.h"

#include "06-ab-vs-ba/names.h"
#include "06-ab-vs-ba/rows.h"
#include "io/page.h"
#include "io/program.h"

#include <inttypes.h>
#include <stdio.h>

// Positions count through the whole row, as if it had no walls.
static void tell_start(Row row, Player mover, Memo *memo) {
  char label[LABEL_WIDTH];
  snprintf(label, sizeof label, "%s 1st", player_name(mover));
  size_t moves = 0;
  for (size_t at = 0; at < row.letters.length; at++) {
    if (!row_can_delete(row, at, mover)) continue;
    moves++;
    if (search_wins(row_delete(row, at), opponent(mover), memo)) continue;
    page_say(label, "wins, by deleting the pair at position %zu", at + 1);
    return;
  }
  if (moves == 0) page_say(label, "loses: he has no move");
  else if (moves == 1) page_say(label, "loses: his only move fails");
  else page_say(label, "loses: his %zu moves all fail", moves);
}

static void tell_value(Small board, Memo *memo) {
  Value value;
  if (board.length > VALUE_LIMIT)
    page_say("value", "too long to search for; chapter 9 will find it");
  else if (search_value(board, memo, &value))
    page_say("value", "%s", value_name(value).text);
  else page_say("value", "none fits");
}

void narrate_duel(const Board *board) {
  Memo memo;
  need_memory(memo_init(&memo));
  Small small = small_from_board(board);
  Row row = row_with((Row){0}, small);
  tell_start(row, ABEL, &memo);
  tell_start(row, BART, &memo);
  tell_value(small, &memo);
  page_say("winner", "%s, when Abel starts",
           player_name(search_wins(row, ABEL, &memo) ? ABEL : BART));
  memo_free(&memo);
}

void narrate_duel_row(const Board *boards, size_t count) {
  Row row = {0};
  for (size_t i = 0; i < count; i++) {
    if (row.letters.length + boards[i].length > ROW_LIMIT)
      die("a row holds %d letters at most", ROW_LIMIT);
    row = row_with(row, small_from_board(&boards[i]));
  }
  Memo memo;
  need_memory(memo_init(&memo));
  page_say("row", "%s", spell_row(row).text);
  tell_start(row, ABEL, &memo);
  tell_start(row, BART, &memo);
  memo_free(&memo);
}

// Prints the boards that have this value, and returns how many there are.
static uint64_t list_value(size_t length, Value value, Memo *memo) {
  size_t per_line = page_room() / (length + 1);
  if (per_line == 0) per_line = 1;
  uint64_t count = 0;
  for (uint64_t rank = 0; rank < boards_of_length(length); rank++) {
    Small board = small_by_rank(length, rank);
    if (!has_value(row_with((Row){0}, board), value, memo)) continue;
    if (count == 0) printf("%-*s", LABEL_WIDTH, value_name(value).text);
    else if (count % per_line == 0) printf("\n%*s", LABEL_WIDTH, "");
    else putchar(' ');
    fputs(spell_small(board).text, stdout);
    count++;
  }
  if (count > 0) putchar('\n');
  return count;
}

void table_of_values(size_t length) {
  Memo memo;
  need_memory(memo_init(&memo));
  printf("%-*s%s\n", LABEL_WIDTH, "value", "boards");
  int64_t most = (int64_t)length / 2;
  uint64_t listed = 0;
  for (int64_t score = most; score >= -most; score--) {
    listed += list_value(length, (Value){score, false}, &memo);
    listed += list_value(length, (Value){score, true}, &memo);
  }
  page_say("", "(%" PRIu64 " of %" PRIu64 " boards have a value)", listed,
           boards_of_length(length));
  memo_free(&memo);
}
