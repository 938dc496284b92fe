// Chapter 7's exercises: the solutions that are code, and every answer.
// Last comes the game that its text opens with.
#include "07-star-reduction/stars.h"
#include "support/run_lists.h"

// ---- 1. By hand

START_TEST(by_hand) {
  Small left = small_of("BBBB");
  const Board *board = board_of("BABBABABBBAB");
  Runs runs = runs_of(board);
  expect_equal("zigzags", 4, reduce_stars(&runs));
  expect_equal("what is left", small_key(left),
               small_key(small_from_runs(&runs)));
  expect_value("value", ((Value){0, false}), oracle_value(board));
  expect_bool("Abel wins", false, oracle_wins(board, ABEL));
  runs_free(&runs);
}
END_TEST

// ---- 2. Good advice

static void check_advice(const Board *board) {
  if (!oracle_wins(board, ABEL)) return;
  for (size_t at = 0; at < board->length; at++)
    if (zigzag_at(board, at))
      expect(
          !search_wins(row_delete(row_of(board), at), BART, oracle_memo()),
          "taking the zigzag at position %zu loses", at + 1);
}

START_TEST(good_advice) { for_each_board(16, check_advice); }
END_TEST

// ---- 3. No memory

static size_t count_zigzags(const Board *board) {
  size_t zigzags = 0, chain = 1;
  for (size_t at = 1; at < board->length; at++) {
    bool goes_on = board_letter(board, at) != board_letter(board, at - 1);
    chain = goes_on ? chain + 1 : 1;
    if (chain == 3) {
      zigzags++;
      chain = 1;
    }
  }
  return zigzags;
}

static void check_count(const Board *board) {
  Runs runs = runs_of(board);
  expect_equal("zigzags", reduce_stars(&runs), count_zigzags(board));
  runs_free(&runs);
}

START_TEST(no_memory) {
  for_each_board(16, check_count);
  for_each_in_family(NULL, ABBA, 10000, 2, check_count);
}
END_TEST

// ---- 4. How many are settled

static uint64_t settled[ABBA_EXHAUSTIVE + 1];

static void tally_settled(const Board *board) {
  Runs runs = runs_of(board);
  reduce_stars(&runs);
  settled[board->length] += runs.count == 1;
  runs_free(&runs);
}

START_TEST(how_many_are_settled) {
  for_each_board(ABBA_EXHAUSTIVE, tally_settled);
  uint64_t fibonacci[ABBA_EXHAUSTIVE + 1] = {0, 1};
  for (size_t n = 1; n <= ABBA_EXHAUSTIVE; n++) {
    if (n >= 2) fibonacci[n] = fibonacci[n - 1] + fibonacci[n - 2];
    note_case(n, "the boards of %zu letters", n);
    expect_equal("settled boards", 2 * fibonacci[n], settled[n]);
  }
}
END_TEST

// ---- The opening board

// Every way of playing on must last `moves` moves, and end at AAA.
static void check_games(Row row, Player mover, int moves) {
  bool stuck = true;
  for (size_t at = 0; at < row.letters.length; at++) {
    if (!row_can_delete(row, at, mover)) continue;
    stuck = false;
    check_games(row_delete(row, at), opponent(mover), moves - 1);
  }
  if (!stuck) return;
  expect_equal("moves not played", 0, moves);
  expect_equal("what is left", small_key((Small){0, 3}),
               small_key(row.letters));
}

START_TEST(every_game_on_the_opening_board_is_alike) {
  check_games(row_of(board_of("AABABAABA")), ABEL, 3);
}
END_TEST

void add_tests(Suite *suite) {
  add_test(suite, by_hand);
  add_test(suite, good_advice);
  add_test(suite, no_memory);
  add_test(suite, how_many_are_settled);
  add_test(suite, every_game_on_the_opening_board_is_alike);
}
