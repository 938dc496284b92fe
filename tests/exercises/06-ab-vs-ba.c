// Chapter 6's exercises: the solutions that are code, and every answer.
// Last come the examples that its text works through.
#include "support/rows.h"

// ---- 1. A row by hand

START_TEST(a_row_by_hand) {
  Row row = row_from("AABB+BABA+BBA");
  expect(has_value(row, (Value){0, true}, oracle_memo()), "it is not *");
  expect_winners(row, true, true);
  for (size_t at = 0; at < row.letters.length; at++)
    if (row_can_delete(row, at, ABEL))
      expect_bool("the move wins", at == 5,
                  !search_wins(row_delete(row, at), BART, oracle_memo()));
}
END_TEST

// ---- 2. Backwards

static void check_backwards(const Board *board) {
  Small reversed =
      small_by_rank(board->length, small_from_board(board).bits);
  expect_winners(row_with(row_of(board), reversed), false, false);
}

START_TEST(backwards) { for_each_board(10, check_backwards); }
END_TEST

// ---- 3. Two runs

START_TEST(two_runs) {
  for (size_t a = 0; a <= VALUE_LIMIT; a++)
    for (size_t b = 0; a + b <= VALUE_LIMIT; b++) {
      Small small = {low_bits(b) << a, a + b};
      Board board = small_as_board(&small);
      note_board(&board);
      Value value = {(int64_t)(a < b ? a : b), false};
      expect_value("value", value, oracle_value(&board));
    }
}
END_TEST

// ---- 4. Where the stars fall

static bool guess_star(const Board *board, int64_t score) {
  int64_t count[2] = {0, 0};
  for (size_t at = 0; at < board->length; at++)
    count[board_letter(board, at)]++;
  int64_t rarer = count[A] < count[B] ? count[A] : count[B];
  return (rarer - score) % 2 != 0;
}

static void check_star(const Board *board) {
  Value value = oracle_value(board);
  expect_bool("star", value.star, guess_star(board, value.score));
}

START_TEST(where_the_stars_fall) {
  for_each_board(VALUE_LIMIT, check_star);
}
END_TEST

// ---- The text's examples

START_TEST(weighing_by_steering) {
  expect_winners(row_from("AABBAB"), true, false);
  expect_winners(row_from("AABBAB+BA"), true, false);
  expect_winners(row_from("AABBAB+BA+BA"), true, true);
  expect_winners(row_from("AABBAB+BA+BA+ABA"), false, false);
}
END_TEST

START_TEST(adding_two_values) {
  Row row = row_from("ABAB+BBAA");
  expect(has_value(row, (Value){-1, true}, oracle_memo()), "it is not -1*");
  expect_winners(row, false, true);
}
END_TEST

void add_tests(Suite *suite) {
  add_test(suite, a_row_by_hand);
  add_test(suite, backwards);
  add_test(suite, two_runs);
  add_test(suite, where_the_stars_fall);
  add_test(suite, weighing_by_steering);
  add_test(suite, adding_two_values);
}
