// The answers to chapter 10's exercises, and its lemmas about races,
// checked by running them.
#include "01-run-compression/runs.h"
#include "10-records/records.h"
#include "support/abba_oracle.h"
#include "support/races.h"

#include <inttypes.h>

enum { LEMMA_LETTERS = 16, NOBODY = -1 };

// ---- The lemmas. Each test reads from the left, and since it tries every
// board, it tries every board's reverse too.

static bool has_pair_at(Small board, size_t at) {
  return at + 1 < board.length &&
         small_letter(board, at) != small_letter(board, at + 1);
}

// Whose fence the race's first (0) or second (1) touch is on.
static int owner_of(Race race, int touch) {
  return race.point[touch] > 0 ? (int)race.fence[touch] : NOBODY;
}

static void check_second_touch(const Board *board) {
  Small small = small_from_board(board);
  for (size_t at = 0; at < small.length; at++) {
    if (!has_pair_at(small, at)) continue;
    bool zigzag = has_pair_at(small, at + 1) ||
                  (at > 0 && has_pair_at(small, at - 1));
    for (int t = 1; t <= (int)small.length; t++) {
      Race race = run_race(small, t);
      int winner = owner_of(run_race(small_delete(small, at, 2), t), 0);
      expect_equal("the winner without the pair",
                   owner_of(race, race.point[0] == at + 1), winner);
      if (zigzag)
        expect_equal("the winner without the zigzag", owner_of(race, 0),
                     winner);
      if (race.point[0] == 0) break;
    }
  }
}

START_TEST(a_race_passes_to_its_second_touch_and_ignores_zigzags) {
  for_each_board(LEMMA_LETTERS, check_second_touch);
}
END_TEST

static void check_one_count(const Board *board) {
  Small small = small_from_board(board);
  if (!is_uphill(small)) small = swapped(small);
  for (size_t at = 0; at < small.length; at++) {
    if (!has_pair_at(small, at)) continue;
    Small after = small_delete(small, at, 2);
    int left = __builtin_popcountll(left_b_records(after)) -
               __builtin_popcountll(left_b_records(small));
    int right = __builtin_popcountll(right_b_records(after)) -
                __builtin_popcountll(right_b_records(small));
    expect(left == 0 || right == 0, "the move at %zu changes both counts",
           at + 1);
  }
}

START_TEST(a_move_changes_one_count_at_most) {
  for_each_board(LEMMA_LETTERS, check_one_count);
}
END_TEST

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
  expect(small.length % 2 == 1 || !odd, "an even palindrome has a star");
}

START_TEST(palindromes) { for_each_board(16, check_palindrome); }
END_TEST

// ---- 3. The wrong letter

static void check_wrong_letter(const Board *board) {
  Small small = small_from_board(board);
  if (!is_uphill(small)) return;
  Walk left = {0}, right = {0};
  for (size_t at = 0; at < small.length; at++) {
    walk_step(&left, small_letter(small, at));
    walk_step(&right, small_letter(reversed(small), at));
  }
  expect_equal("the score by A's records",
               records_value(board).score + left.reach - right.reach,
               left.records[A] - right.records[A]);
  if (left.height == 0)
    expect_equal("the reach in a tie", left.reach, right.reach);
}

START_TEST(the_wrong_letter) { for_each_board(14, check_wrong_letter); }
END_TEST

// ---- 4. A bigger bite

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

// ---- 5. A run at a time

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
  add_test(suite, a_race_passes_to_its_second_touch_and_ignores_zigzags);
  add_test(suite, a_move_changes_one_count_at_most);
  add_test(suite, by_hand);
  add_test(suite, palindromes);
  add_test(suite, the_wrong_letter);
  add_test(suite, a_bigger_bite);
  add_test(suite, a_run_at_a_time);
}
