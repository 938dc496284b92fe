// Chapter 8's exercises: the solutions that are code, and every answer.
#include "08-global-subtraction/subtraction.h"
#include "support/run_lists.h"

#include <string.h>

static Value searched(Small small) {
  Board board = small_as_board(&small);
  return oracle_value(&board);
}

// ---- 1. By hand

START_TEST(by_hand) {
  Small left = small_of("ABAA");
  const Board *board = board_of("AABBBAAAABBA");
  Runs runs = runs_of(board);
  expect_equal("balance", 0, subtract_globally(&runs));
  expect_equal("what is left", small_key(left),
               small_key(small_from_runs(&runs)));
  expect_value("value", ((Value){0, true}), oracle_value(board));
  expect_bool("Abel wins", true, oracle_wins(board, ABEL));
  runs_free(&runs);
}
END_TEST

// ---- 2. One pair at a time

static void check_one_pair(const Board *board) {
  if (has_zigzag(board)) return;
  Small small = small_from_board(board);
  Value value = oracle_value(board);
  bool breaks = false;
  for (size_t at = 0; at < board->length; at++) {
    if (!can_delete(board, at, ABEL)) continue;
    Value left = searched(small_delete(small, at, 2));
    breaks |= left.score + 1 != value.score || left.star != value.star;
  }
  bool named = small_key(small) == small_key(small_of("AABBA")) ||
               small_key(small) == small_key(small_of("BAABB"));
  note_board(board);
  expect_bool("breaks the rule", named, breaks);
}

START_TEST(one_pair_at_a_time) {
  for_each_board(5, check_one_pair);
  expect_value("value", ((Value){0, false}), searched(small_of("AABBA")));
  expect_value("value", ((Value){0, false}), searched(small_of("BAABB")));
}
END_TEST

// ---- 3. Without runs

static bool subtract_letters(const Board *board, Board *left) {
  for (size_t at = 0; at < board->length; at++) {
    Letter letter = board_letter(board, at);
    if (at > 0 && board_letter(board, at - 1) != letter) continue;
    if (at + 1 < board->length && board_letter(board, at + 1) != letter)
      continue;
    if (!board_push(left, letter)) return false;
  }
  return true;
}

static void check_letters(const Board *board) {
  if (has_zigzag(board)) return;
  Runs runs;
  Board left = {0};
  expect_memory(runs_init(&runs, board) && subtract_letters(board, &left));
  subtract_globally(&runs);
  expect_equal("what is left", small_key(small_from_runs(&runs)),
               small_key(small_from_board(&left)));
  board_free(&left);
  runs_free(&runs);
}

START_TEST(without_runs) { for_each_board(ABBA_EXHAUSTIVE, check_letters); }
END_TEST

// ---- 4. A local rule that holds

// Cancels the inner run `run`, if neither neighbour is shorter. Returns
// how many times that flips the star, or 0 if it did nothing.
static size_t cancel_run(Runs *runs, size_t run) {
  size_t *lengths = runs->lengths, length = lengths[run];
  if (lengths[run - 1] < length || lengths[run + 1] < length) return 0;
  lengths[run - 1] += lengths[run + 1] - length;
  runs->count -= 2;
  memmove(lengths + run, lengths + run + 2,
          (runs->count - run) * sizeof *lengths);
  return length;
}

static size_t cancellations;

static void check_cancelling(const Board *board) {
  Value expected = oracle_value(board);
  bool is_inner = true;
  for (size_t run = 1; is_inner; run++) {
    Runs runs = runs_of(board);
    is_inner = run + 1 < runs.count;
    size_t flips = is_inner ? cancel_run(&runs, run) : 0;
    if (flips > 0) {
      Value value = value_left(&runs);
      value.star ^= flips % 2;
      expect_value("after cancelling", expected, value);
      cancellations += flips > 1;
    }
    runs_free(&runs);
  }
}

START_TEST(a_local_rule_that_holds) {
  for_each_board(VALUE_LIMIT, check_cancelling);
  expect(cancellations > 0, "no long run was ever cancelled");
  expect_value("value", ((Value){0, false}), searched(small_of("AABBAA")));
  expect_value("value", ((Value){0, true}),
               searched(small_of("AAABBBAAA")));
}
END_TEST

void add_tests(Suite *suite) {
  add_test(suite, by_hand);
  add_test(suite, one_pair_at_a_time);
  add_test(suite, without_runs);
  add_test(suite, a_local_rule_that_holds);
}
