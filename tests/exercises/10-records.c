// The answers to chapter 10's exercises, checked by running them.
#include "01-run-compression/runs.h"
#include "10-records/records.h"
#include "support/abba_oracle.h"
#include "support/races.h"

#include <inttypes.h>

// ---- 1. By hand

START_TEST(by_hand) {
  const Board *board = board_of("AABBBBBABBAA");
  Small other = swapped(small_from_board(board));
  expect_equal("A's records from the left", 0x3, left_b_records(other));
  expect_equal("A's records from the right", 0xC00, right_b_records(other));
  expect_value("records_value", ((Value){0, true}), records_value(board));
  expect_value("search", ((Value){0, true}), oracle_value(board));
}
END_TEST

// ---- 2. Palindromes

static void check_palindrome(const Board *board) {
  Small small = small_from_board(board);
  if (reversed(small).bits != small.bits) return;
  bool odd = count_of(small, is_uphill(small) ? B : A) % 2;
  expect_value("records_value", ((Value){0, odd}), records_value(board));
  expect_bool("Abel wins", odd, oracle_wins(board, ABEL));
  expect(small.length % 2 == 1 || !odd, "an even palindrome has a star");
}

START_TEST(palindromes) { for_each_board(16, check_palindrome); }
END_TEST

// ---- 3. A bigger bite

static void check_bite(Small board, size_t at, size_t l) {
  Small shorter = small_delete(board, at, 2 * l);
  Board before = small_as_board(&board), after = small_as_board(&shorter);
  Value value = records_value(&before);
  value.star ^= l % 2;
  expect_value("after the bite", value, records_value(&after));
}

static void check_bites(const Board *board) {
  Runs runs;
  expect_memory(runs_init(&runs, board));
  size_t at = 0;
  for (size_t run = 1; run + 1 < runs.count; run++) {
    at += runs.lengths[run - 1];
    size_t l = runs.lengths[run];
    if (runs.lengths[run - 1] >= l && runs.lengths[run + 1] >= l)
      check_bite(small_from_board(board), at, l);
  }
  runs_free(&runs);
}

START_TEST(a_bigger_bite) { for_each_board(15, check_bites); }
END_TEST

// ---- 4. A run at a time

static void walk_run(Walk *walk, Letter letter, int64_t length) {
  walk->height += letter == A ? length : -length;
  int64_t beyond = imaxabs(walk->height) - walk->reach;
  if (beyond <= 0) return;
  walk->reach += beyond;
  walk->records[letter] += beyond;
}

static void check_by_runs(const Board *board) {
  Runs runs;
  expect_memory(runs_init(&runs, board));
  Walk left = {0}, right = {0};
  for (size_t run = 0; run < runs.count; run++) {
    size_t other = runs.count - 1 - run;
    walk_run(&left, run_letter(&runs, run), (int64_t)runs.lengths[run]);
    walk_run(&right, run_letter(&runs, other),
             (int64_t)runs.lengths[other]);
  }
  runs_free(&runs);
  expect_value("by runs", records_value(board),
               value_of_walks(&left, &right, board->length));
}

START_TEST(a_run_at_a_time) {
  for_each_board(14, check_by_runs);
  for_each_in_family(NULL, ABBA, 5000, 3, check_by_runs);
}
END_TEST

void add_tests(Suite *suite) {
  add_test(suite, by_hand);
  add_test(suite, palindromes);
  add_test(suite, a_bigger_bite);
  add_test(suite, a_run_at_a_time);
}
