// The answers to chapter 11's exercises, checked by running them.
#include "11-perfect-play/perfect.h"
#include "support/abba_oracle.h"

#include <stdlib.h>

// ---- 1. Four boards

START_TEST(four_boards) {
  Row row = row_with((Row){0}, small_of("AABB"));
  row = row_with(row, small_of("BBAA"));
  row = row_with(row, small_of("ABBAB"));
  row = row_with(row, small_of("BA"));
  for (size_t at = 0; at < row.letters.length; at++)
    for (Player mover = ABEL; mover <= BART; mover++)
      if (row_can_delete(row, at, mover))
        expect_bool("the move wins", at == (mover == ABEL ? 11 : 10),
                    !search_wins(row_delete(row, at), opponent(mover),
                                 oracle_memo()));
}
END_TEST

// ---- 2. The other way round

static bool has_free_move_but_no_star(const Board *board) {
  bool costly[SMALL_LIMIT];
  find_costly_moves(board, costly);
  for (size_t at = 0; at < board->length; at++)
    if (can_delete(board, at, ABEL) && !costly[at])
      return !records_value(board).star;
  return false;
}

static void check_converse(const Board *board) {
  expect(!has_free_move_but_no_star(board), "a shorter board will do");
}

START_TEST(the_other_way_round) {
  for_each_board(4, check_converse);
  expect(has_free_move_but_no_star(board_of("AABBA")), "it won't do");
  expect(has_free_move_but_no_star(board_of("ABABA")), "it won't do");
}
END_TEST

// ---- 3. Costly moves are rare

static void check_rare(const Board *board) {
  bool *costly = malloc(board->length);
  expect_memory(costly != NULL);
  find_costly_moves(board, costly);
  size_t count = 0;
  for (size_t at = 0; at < board->length; at++) count += costly[at];
  free(costly);
  expect(count <= 2 || (count - 2) * (count - 2) <= 4 * board->length,
         "%zu costly moves are too many", count);
}

START_TEST(costly_moves_are_rare) {
  for_each_board(14, check_rare);
  for_each_in_family(NULL, ABBA, 10000, 3, check_rare);
  const Board *board = board_of("ABBBAAAAABBBBBBBAAAAAAAAA");
  bool costly[SMALL_LIMIT];
  find_costly_moves(board, costly);
  for (size_t at = 0; at + 1 < board->length; at++)
    expect_bool("costly",
                board_letter(board, at) != board_letter(board, at + 1),
                costly[at]);
}
END_TEST

// ---- 4. A player for rows

typedef struct {
  size_t board, at;
} RowMove;

// False if the mover has no winning move. `wins` fits the longest board.
static bool winning_row_move(const Board *boards, size_t count,
                             Player mover, bool *wins, RowMove *move) {
  Value total = {0, false};
  for (size_t i = 0; i < count; i++)
    total = value_sum(total, records_value(&boards[i]));
  for (size_t i = 0; i < count; i++) {
    if (find_winning_moves(&boards[i], total, mover, wins) == 0) continue;
    *move = (RowMove){i, 0};
    while (!wins[move->at]) move->at++;
    return true;
  }
  return false;
}

static void check_row_player(Small smalls[3], Player mover) {
  Board boards[3];
  Row row = {0};
  for (size_t i = 0; i < 3; i++) {
    boards[i] = small_as_board(&smalls[i]);
    row = row_with(row, smalls[i]);
  }
  bool wins[SMALL_LIMIT];
  RowMove move;
  bool found = winning_row_move(boards, 3, mover, wins, &move);
  expect_bool("a move wins", search_wins(row, mover, oracle_memo()), found);
  if (!found) return;
  size_t at = move.board * smalls[0].length + move.at;
  expect(row_can_delete(row, at, mover), "the move is illegal");
  expect(!search_wins(row_delete(row, at), opponent(mover), oracle_memo()),
         "the move loses");
}

START_TEST(a_player_for_rows) {
  for (uint64_t bits = 0; bits < boards_of_length(12); bits++) {
    note_case(12, "three boards of four letters, number %d", (int)bits);
    Small smalls[3] = {{bits & 15, 4}, {bits >> 4 & 15, 4}, {bits >> 8, 4}};
    check_row_player(smalls, ABEL);
    check_row_player(smalls, BART);
  }
}
END_TEST

void add_tests(Suite *suite) {
  add_test(suite, four_boards);
  add_test(suite, the_other_way_round);
  add_test(suite, costly_moves_are_rare);
  add_test(suite, a_player_for_rows);
}
