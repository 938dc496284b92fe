#include "07-star-reduction/letters.h"
#include "07-star-reduction/stars.h"
#include "08-global-subtraction/subtraction.h"
#include "09-final-verdict/verdict.h"
#include "10-records/records.h"
#include "support/abba_oracle.h"
#include "support/races.h"

enum { LEMMA_LETTERS = 16 };

static Value noted_value(const Board *board) {
  note_call("records_value(board)");
  return records_value(board);
}

static Value value_of(Small small) {
  Board board = small_as_board(&small);
  return records_value(&board);
}

static Walk walk_of(Small board) {
  Walk walk = {0};
  for (size_t at = 0; at < board.length; at++)
    walk_step(&walk, small_letter(board, at));
  return walk;
}

static int ones(uint64_t bits) { return __builtin_popcountll(bits); }

// ---- The functions, one at a time

static void check_steps(const Board *board) {
  Small small = small_from_board(board);
  uint64_t winners = race_winners(small);
  Walk walk = {0};
  for (size_t at = 0; at < small.length; at++) {
    // Shorter boards were right, so only the last letter can go wrong.
    if (at + 1 == small.length) note_call("walk_step(&walk, last_letter)");
    expect_bool("result", winners >> at & 1,
                walk_step(&walk, small_letter(small, at)));
    expect_equal("walk.height", height_at(small, at + 1), walk.height);
  }
  expect_equal("walk.reach", ones(winners), walk.reach);
  expect_equal("walk.records[A]", ones(winners & ~small.bits),
               walk.records[A]);
  expect_equal("walk.records[B]", ones(winners & small.bits),
               walk.records[B]);
}

START_TEST(a_record_is_the_first_touch_of_a_race) {
  for_each_board(LEMMA_LETTERS, check_steps);
}
END_TEST

static void check_rarer(const Board *board) {
  Small small = small_from_board(board);
  Walk walk = walk_of(small);
  note_call("rarer_letter(&walk)");
  expect_letter("result", is_uphill(small) ? B : A, rarer_letter(&walk));
}

START_TEST(the_rarer_letter_is_b_in_a_tie) {
  for_each_board(10, check_rarer);
}
END_TEST

static void check_value_of_walks(const Board *board) {
  Small small = small_from_board(board);
  Walk from_left = walk_of(small), from_right = walk_of(reversed(small));
  note_call("value_of_walks(&from_left, &from_right, length)");
  expect_value("result", oracle_value(board),
               value_of_walks(&from_left, &from_right, small.length));
}

START_TEST(two_walks_give_the_value) {
  for_each_board(9, check_value_of_walks);
}
END_TEST

START_TEST(the_samples_and_the_chapters_boards) {
  static const struct {
    const char *board;
    Value value;
  } cases[] = {{"", {0, false}},         {"ABA", {0, true}},
               {"AABB", {2, false}},     {"ABAAB", {1, true}},
               {"AABBA", {0, false}},    {"BABBA", {-1, true}},
               {"BAAABBA", {-1, false}}, {"ABBBAAAAABABB", {1, true}}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
    expect_value("records_value(board)", cases[i].value,
                 noted_value(board_of(cases[i].board)));
}
END_TEST

static void check_verdict(const Board *board) {
  for (Player mover = ABEL; mover <= BART; mover++)
    expect_bool(mover == ABEL ? "Abel wins" : "Bart wins",
                oracle_wins(board, mover),
                value_wins(records_value(board), mover));
}

START_TEST(values_name_the_winner_that_search_finds) {
  for_each_board(ABBA_EXHAUSTIVE, check_verdict);
}
END_TEST

// ---- The lemmas

static void check_rule(const Board *board) {
  Small small = small_from_board(board);
  if (!is_uphill(small)) return;
  int score = ones(right_b_records(small)) - ones(left_b_records(small));
  Value counted = {score, (count_of(small, B) - score) % 2 != 0};
  expect_value("records_value(board)", counted, value_of(small));
}

START_TEST(the_value_follows_from_the_races_that_b_wins) {
  for_each_board(LEMMA_LETTERS, check_rule);
}
END_TEST

static void check_mirrors(const Board *board) {
  Small small = small_from_board(board);
  Value value = value_of(small), negated = {-value.score, value.star};
  expect_value("reversed", negated, value_of(reversed(small)));
  expect_value("letters swapped", negated, value_of(swapped(small)));
}

START_TEST(reversing_or_swapping_negates_the_score) {
  for_each_board(LEMMA_LETTERS, check_mirrors);
}
END_TEST

static void check_one_move(const Board *board) {
  Small small = small_from_board(board);
  Value before = value_of(small);
  for (size_t at = 0; at < small.length; at++)
    for (Player mover = ABEL; mover <= BART; mover++) {
      if (!can_delete(board, at, mover)) continue;
      Value after = value_of(small_delete(small, at, 2));
      Value if_free = {before.score, !before.star};
      Value if_costly = {before.score + (mover == ABEL ? -1 : 1),
                         before.star};
      expect_value("after a move",
                   after.score == before.score ? if_free : if_costly,
                   after);
    }
}

START_TEST(a_move_flips_the_star_or_costs_a_point) {
  for_each_board(LEMMA_LETTERS, check_one_move);
}
END_TEST

// The steps of that proof: P can only rise, Q only fall, and not both.
static void check_p_and_q(const Board *board) {
  Small small = small_from_board(board);
  if (!is_uphill(small)) return;
  int p = ones(left_b_records(small)), q = ones(right_b_records(small));
  for (size_t at = 0; at < small.length; at++) {
    if (!can_delete(board, at, ABEL)) continue;
    Small after = small_delete(small, at, 2);
    int rise = ones(left_b_records(after)) - p;
    int fall = q - ones(right_b_records(after));
    expect(rise >= 0 && fall >= 0 && rise + fall <= 1,
           "at %zu, P rises by %d and Q falls by %d", at + 1, rise, fall);
    int peak = height_at(small, at + 1);
    expect(peak > 0 || rise == 0, "a low peak changes P");
    expect(peak > end_height(small) || fall == 0, "a low peak changes Q");
  }
}

START_TEST(a_peak_changes_one_race_at_most) {
  for_each_board(LEMMA_LETTERS, check_p_and_q);
}
END_TEST

static void check_zigzags(const Board *board) {
  Small small = small_from_board(board);
  Value before = value_of(small), flipped = {before.score, !before.star};
  for (size_t at = 0; at < small.length; at++)
    if ((can_delete(board, at, ABEL) && can_delete(board, at + 1, BART)) ||
        (can_delete(board, at, BART) && can_delete(board, at + 1, ABEL)))
      expect_value("after a zigzag", flipped,
                   value_of(small_delete(small, at, 2)));
}

START_TEST(a_star_reduction_is_free) {
  for_each_board(LEMMA_LETTERS, check_zigzags);
}
END_TEST

static void check_races_shift(Small before, Small after) {
  for (int t = 1; t <= (int)before.length; t++)
    expect_bool("B wins the new race",
                run_race(before, t + 1).fence[0] == B,
                run_race(after, t).fence[0] == B);
}

static void check_subtraction(const Board *board) {
  Runs runs;
  expect_memory(runs_init(&runs, board));
  if (reduce_stars(&runs) == 0) {
    Small before = small_from_board(board);
    int balance = subtract_globally(&runs);
    Small after = small_from_runs(&runs);
    Value value = value_of(before);
    value.score -= balance;
    expect_value("after a global subtraction", value, value_of(after));
    if (is_uphill(before)) check_races_shift(before, after);
  }
  runs_free(&runs);
}

START_TEST(global_subtraction_removes_race_one) {
  for_each_board(ABBA_EXHAUSTIVE, check_subtraction);
}
END_TEST

static void check_against_chapter_9(const Board *board) {
  Value reduced;
  expect_memory(reduce_board(board, &reduced));
  note_call("records_value(board)");
  expect_value("result", reduced, records_value(board));
}

START_TEST(the_two_methods_agree) {
  for_each_board(ABBA_EXHAUSTIVE, check_against_chapter_9);
  for (size_t length = 63; length <= 66; length++)
    for_each_in_family(NULL, ABBA, length, 200, check_against_chapter_9);
  for_each_in_family(NULL, ABBA, 1001, 50, check_against_chapter_9);
  for_each_in_family(NULL, ABBA, 300000, 1, check_against_chapter_9);
}
END_TEST

static void check_is_star(const Board *board) {
  expect_value("records_value(board)", ((Value){0, true}),
               noted_value(board));
}

static void check_is_zero(const Board *board) {
  expect_value("records_value(board)", ((Value){0, false}),
               noted_value(board));
}

START_TEST(long_boards_on_either_side_of_the_line) {
  for (size_t length = 20000; length < 20004; length++) {
    for_each_in_family("barely-won", ABBA, length, 5, check_is_star);
    for_each_in_family("barely-lost", ABBA, length, 5, check_is_zero);
  }
}
END_TEST

void add_tests(Suite *suite) {
  add_test_of(suite, walk_step, a_record_is_the_first_touch_of_a_race);
  add_test_of(suite, rarer_letter, the_rarer_letter_is_b_in_a_tie);
  add_test_of(suite, value_of_walks, two_walks_give_the_value);
  add_test_of(suite, records_value, the_samples_and_the_chapters_boards);
  add_test_of(suite, records_value, the_two_methods_agree);
  add_test_of(suite, records_value, long_boards_on_either_side_of_the_line);
  // The tests above fix the value of every board that these try.
  add_test(suite, values_name_the_winner_that_search_finds);
  add_test(suite, the_value_follows_from_the_races_that_b_wins);
  add_test(suite, reversing_or_swapping_negates_the_score);
  add_test(suite, a_move_flips_the_star_or_costs_a_point);
  add_test(suite, a_peak_changes_one_race_at_most);
  add_test(suite, a_star_reduction_is_free);
  add_test(suite, global_subtraction_removes_race_one);
}
