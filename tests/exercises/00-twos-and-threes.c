#include "support/twos_oracle.h"

#include <stdio.h>

START_TEST(exercise_1_three_of_five_first_moves_win) {
  Small sample = small_of("ABAABBBAA");
  Board letters = small_as_board(&sample);
  char found[200] = "", *end = found;
  for (size_t at = 0; at < sample.length; at++)
    for (size_t count = 2; count <= 3; count++) {
      if (!move_is_legal(&letters, (Move){at, count})) continue;
      bool wins = search_winnable(small_delete(sample, at, count), NULL);
      end += sprintf(end, "%zu %zu %s;", at + 1, count,
                     wins ? "wins" : "loses");
    }
  ck_assert_str_eq(found,
                   "3 2 wins;5 2 wins;5 3 loses;6 2 wins;8 2 loses;");
}
END_TEST

static uint64_t count_answers(Small board) {
  if (board.length == 0) return 1;
  Board letters = small_as_board(&board);
  uint64_t answers = 0;
  for (size_t at = 0; at < board.length; at++)
    for (size_t count = 2; count <= 3; count++)
      if (move_is_legal(&letters, (Move){at, count}))
        answers += count_answers(small_delete(board, at, count));
  return answers;
}

static void check_answers(const Board *board) {
  expect_bool("has an answer", oracle_winnable(board),
              count_answers(small_from_board(board)) > 0);
}

START_TEST(exercise_2_counting_answers) {
  expect_equal("answers", 1, count_answers(small_of("ABBAA")));
  expect_equal("answers", 3, count_answers(small_of("ABBBBAA")));
  expect_equal("answers", 1, count_answers(small_of("ABAABAA")));
  expect_equal("answers", 5, count_answers(small_of("ABAABBBAA")));
  for_each_board(10, check_answers);
}
END_TEST

static bool twos_alone_win(const Board *board) {
  size_t height = 0;
  Letter top = A;
  for (size_t at = 0; at < board->length; at++) {
    Letter letter = board_letter(board, at);
    bool pops = height > 0 && letter == top;
    height = pops ? height - 1 : height + 1;
    top = pops ? other_letter(letter) : letter;
  }
  return height == 0;
}

static bool search_twos(Small board) {
  for (size_t at = 0; at + 1 < board.length; at++)
    if (small_letter(board, at) == small_letter(board, at + 1) &&
        search_twos(small_delete(board, at, 2)))
      return true;
  return board.length == 0;
}

static void check_twos_alone(const Board *board) {
  expect_bool("won by twos", search_twos(small_from_board(board)),
              twos_alone_win(board));
}

START_TEST(exercise_3_twos_alone) { for_each_board(12, check_twos_alone); }
END_TEST

void add_tests(Suite *suite) {
  add_test(suite, exercise_1_three_of_five_first_moves_win);
  add_test(suite, exercise_2_counting_answers);
  add_test(suite, exercise_3_twos_alone);
}
