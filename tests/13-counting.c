#include "09-final-verdict/verdict.h"
#include "13-counting/counting.h"
#include "support/abba_oracle.h"
#include "support/counts.h"
#include "support/races.h"

#include <string.h>

enum { TRIED = 12, LEMMA_LETTERS = 16 };

static Pieces pieces;

static int ones(uint64_t bits) { return __builtin_popcountll(bits); }
static int p_of(Small board) { return ones(left_b_records(board)); }
static int q_of(Small board) { return ones(right_b_records(board)); }

static void note_length(int n) { note_case((size_t)n, "length %d", n); }

// The tables start out full of rubbish, which count_pieces must clear.
static void count_up_to(int longest) {
  note_length(longest);
  memset(&pieces, 0x55, sizeof pieces);
  note_call_with("count_pieces(pieces, %d)", longest);
  count_pieces(&pieces, longest);
}

// ---- What trying every board finds

typedef struct {
  uint64_t by_walk[TRIED + 1][TRIED + 1][TRIED + 1];    // [b][reach][P]
  uint64_t by_records[TRIED + 1][TRIED + 1][TRIED + 1]; // [b][P][Q]
  uint64_t fronts[TRIED + 1][TRIED + 1];                // [b][P]
  uint64_t tails[TRIED + 1][TRIED + 1];                 // [b][Q]
} Tried;

static const Tried *try_every_board(int n) {
  static Tried tried;
  memset(&tried, 0, sizeof tried);
  for (uint64_t bits = 0; bits < boards_of_length(n); bits++) {
    Small board = {bits, n};
    int b = count_of(board, B), p = p_of(board), q = q_of(board);
    tried.by_walk[b][ones(race_winners(board))][p]++;
    tried.by_records[b][p][q]++;
    tried.fronts[b][p]++;
    tried.tails[b][q] += n == 0 || (right_b_records(board) & 1);
  }
  return &tried;
}

// ---- The functions, one at a time

static void expect_layer_of(int n) {
  const Tried *tried = try_every_board(n);
  for (int b = 0; b <= TRIED; b++)
    for (int reach = 0; reach <= TRIED; reach++)
      for (int p = 0; p <= TRIED; p++)
        expect_count(tried->by_walk[b][reach][p], pieces.layer[b][reach][p],
                     "pieces->layer[%d][%d][%d]", b, reach, p);
}

static void expect_pieces_of(int n) {
  const Tried *tried = try_every_board(n);
  for (int b = 0; b <= TRIED; b++)
    for (int k = 0; k <= TRIED; k++) {
      expect_count(tried->fronts[b][k], pieces.fronts[n][b][k],
                   "pieces->fronts[%d][%d][%d]", n, b, k);
      expect_count(tried->tails[b][k], pieces.tails[n][b][k],
                   "pieces->tails[%d][%d][%d]", n, b, k);
    }
}

START_TEST(the_tables_hold_every_piece) {
  for (int longest = 0; longest <= TRIED; longest++) {
    count_up_to(longest);
    expect_equal("pieces->longest", longest, pieces.longest);
    expect_layer_of(longest);
    for (int n = 0; n <= longest; n++) expect_pieces_of(n);
  }
}
END_TEST

START_TEST(long_fronts_lose_only_boards_with_too_many_bs) {
  count_up_to(COUNT_LIMIT);
  for (int n = 0; n <= COUNT_LIMIT; n++)
    for (int b = 0; b <= MOST_B; b++) {
      uint64_t fronts = 0;
      for (int p = 0; p <= MOST_B; p++) fronts += pieces.fronts[n][b][p];
      expect_count(choose(n, b), fronts,
                   "the sum of pieces->fronts[%d][%d]", n, b);
    }
}
END_TEST

static uint64_t tried_at_least(const Tried *tried, int b, int least) {
  uint64_t boards = 0;
  for (int p = 0; p <= b; p++)
    for (int q = 0; q <= b; q++)
      if (q - p >= least) boards += tried->by_records[b][p][q];
  return boards;
}

static void expect_at_least(uint64_t boards, int n, int b, int least) {
  note_length(n);
  note_call_with("count_at_least(pieces, %d, %d, %d)", n, b, least);
  expect_count(boards, count_at_least(&pieces, n, b, least), "result");
}

static void check_at_least(const Tried *tried, int n, int b, int least) {
  expect_at_least(tried_at_least(tried, b, least), n, b, least);
}

START_TEST(a_score_is_a_difference_of_records) {
  count_up_to(TRIED);
  for (int n = 0; n <= TRIED; n++) {
    const Tried *tried = try_every_board(n);
    for (int b = 0; 2 * b <= n; b++) {
      for (int least = -b - 1; least <= b + 1; least++)
        check_at_least(tried, n, b, least);
      check_at_least(tried, n, b, -1000);
      check_at_least(tried, n, b, 1000);
    }
  }
}
END_TEST

// Scores run from -b to b, and only A...AB...B scores b.
START_TEST(long_boards_have_the_lowest_and_highest_scores) {
  count_up_to(COUNT_LIMIT);
  for (int b = 0; b <= MOST_B; b++) {
    expect_at_least(choose(COUNT_LIMIT, b), COUNT_LIMIT, b, -b);
    expect_at_least(1, COUNT_LIMIT, b, b);
    expect_at_least(0, COUNT_LIMIT, b, b + 1);
  }
}
END_TEST

static void expect_wins(uint64_t wins, int n) {
  note_length(n);
  note_call_with("count_abel_wins(pieces, %d)", n);
  expect_count(wins, count_abel_wins(&pieces, n), "result");
}

START_TEST(the_count_agrees_with_the_search) {
  count_up_to(TRIED);
  for (int n = 0; n <= TRIED; n++) {
    uint64_t wins = 0;
    for (uint64_t bits = 0; bits < boards_of_length(n); bits++)
      wins += oracle_wins(&(Board){&bits, n, 1}, ABEL);
    expect_wins(wins, n);
  }
}
END_TEST

// The last exercise's formula finds these too, with no table of walks.
START_TEST(long_counts_do_not_overflow) {
  count_up_to(COUNT_LIMIT);
  expect_wins(2160239702, 32);
  expect_wins(9244751264243254410U, 64);
}
END_TEST

static void check_score(const Tried *tried, int n, int b, int score) {
  note_length(n);
  note_call_with("count_with_score(pieces, %d, %d, %d)", n, b, score);
  expect_count(tried_at_least(tried, b, score) -
                   tried_at_least(tried, b, score + 1),
               count_with_score(&pieces, n, b, score), "result");
}

START_TEST(each_score_has_its_boards) {
  count_up_to(TRIED);
  for (int n = 0; n <= TRIED; n++) {
    const Tried *tried = try_every_board(n);
    for (int b = 0; 2 * b <= n; b++)
      for (int score = -n; score <= n; score++)
        check_score(tried, n, b, score);
  }
}
END_TEST

static void expect_with_value(uint64_t boards, int n, Value value) {
  note_length(n);
  note_call_with("count_with_value(pieces, %d, (Value){%" PRId64 ", %s})",
                 n, value.score, value.star ? "true" : "false");
  expect_count(boards, count_with_value(&pieces, n, value), "result");
}

static void check_values(int n) {
  uint64_t boards[2 * MOST_B + 1][2] = {{0}};
  for (uint64_t bits = 0; bits < boards_of_length(n); bits++) {
    Value value = records_value(&(Board){&bits, n, 1});
    boards[MOST_B + value.score][value.star]++;
  }
  for (int score = -n; score <= n; score++)
    for (int star = 0; star <= 1; star++)
      expect_with_value(boards[MOST_B + score][star], n,
                        (Value){score, star});
}

START_TEST(each_value_has_its_boards) {
  count_up_to(TRIED);
  for (int n = 0; n <= TRIED; n++) check_values(n);
}
END_TEST

// ---- Longer boards

START_TEST(each_value_has_its_boards_up_to_20_letters) {
  count_up_to(20);
  for (int n = TRIED + 1; n <= 20; n++) check_values(n);
}
END_TEST

static void check_totals(int n) {
  uint64_t boards = 0, wins = 0;
  note_length(n);
  for (int score = 0; score <= n / 2; score++)
    for (int star = 0; star <= 1; star++) {
      uint64_t count = count_with_value(&pieces, n, (Value){score, star});
      expect_with_value(count, n, (Value){-score, star});
      boards += score == 0 ? count : 2 * count;
      if (value_wins((Value){score, star}, ABEL)) wins += count;
    }
  note_length(n);
  // At 64 letters both sides wrap round to 0.
  expect_count(2 * boards_of_length(n - 1), boards, "all values");
  expect_wins(wins, n);
}

START_TEST(values_mirror_each_other_and_add_up) {
  count_up_to(COUNT_LIMIT);
  for (int n = 1; n <= 40; n++) check_totals(n);
  check_totals(COUNT_LIMIT - 1);
  check_totals(COUNT_LIMIT);
}
END_TEST

// ---- What the chapter claims

static void check_order(const Board *board) {
  Small small = small_from_board(board);
  uint64_t left = left_b_records(small), right = right_b_records(small);
  if (end_height(small) < 0 || right == 0) return;
  expect(left >> lowest_one(right) == 0, "a left record comes too late");
}

START_TEST(left_records_come_first) {
  for_each_board(LEMMA_LETTERS, check_order);
}
END_TEST

START_TEST(one_end_is_not_enough) {
  Small one = small_of("BAAABBA"), other = small_of("ABBBAAA");
  expect_equal("height", end_height(one), end_height(other));
  expect_equal("reach", ones(race_winners(one)), ones(race_winners(other)));
  expect_equal("P", p_of(one), p_of(other));
  expect_equal("Q", q_of(one), q_of(other));
  expect_equal("Q", 2, q_of(small_of("BAAABBAB")));
  expect_equal("Q", 1, q_of(small_of("ABBBAAAB")));
}
END_TEST

static uint64_t z(int a, int b) {
  return b < 0 ? 0 : count_with_score(&pieces, a + b, b, 0);
}

START_TEST(pascals_rule_holds_off_the_diagonal) {
  count_up_to(COUNT_LIMIT);
  for (int n = 1; n <= COUNT_LIMIT; n++)
    for (int b = 0; 2 * b < n; b++) {
      note_length(n);
      expect_count(z(n - b - 1, b) + z(n - b, b - 1), z(n - b, b),
                   "z(%d, %d)", n - b, b);
    }
}
END_TEST

static int64_t surplus_of(int n) {
  note_length(n);
  return (int64_t)(count_abel_wins(&pieces, n) - boards_of_length(n - 1));
}

START_TEST(the_diagonal_gives_the_swing) {
  count_up_to(COUNT_LIMIT);
  for (int n = 1; n <= COUNT_LIMIT; n++) {
    int k = n / 2;
    int64_t sign = k % 2 == 0 ? 1 : -1, level = (int64_t)z(k, k);
    int64_t size = n % 2 == 1 ? -level : (int64_t)z(k, k - 1) - level / 2;
    expect_equal("the surplus", sign * size, surplus_of(n));
  }
}
END_TEST

START_TEST(the_swing_keeps_its_period) {
  count_up_to(COUNT_LIMIT);
  for (int n = 5; n <= COUNT_LIMIT; n++) {
    int64_t surplus = surplus_of(n);
    bool above = n % 4 == 3 || n % 4 == 0;
    expect(above ? surplus > 0 : surplus < 0, "it swings the wrong way");
    if (n % 2 == 0 || n < 11) continue;
    double scaled =
        n * (double)imaxabs(surplus) / (double)boards_of_length(n);
    expect(0.20 < scaled && scaled < 0.21, "n times the swing is %g",
           scaled);
  }
}
END_TEST

void add_tests(Suite *suite) {
  add_test_of(suite, count_pieces, the_tables_hold_every_piece);
  add_test_of(suite, count_pieces,
              long_fronts_lose_only_boards_with_too_many_bs);
  add_test_of(suite, count_at_least, a_score_is_a_difference_of_records);
  add_test_of(suite, count_at_least,
              long_boards_have_the_lowest_and_highest_scores);
  add_test_of(suite, count_abel_wins, the_count_agrees_with_the_search);
  add_test_of(suite, count_abel_wins, long_counts_do_not_overflow);
  add_test_of(suite, count_with_score, each_score_has_its_boards);
  add_test_of(suite, count_with_value, each_value_has_its_boards);
  add_test(suite, each_value_has_its_boards_up_to_20_letters);
  add_test(suite, values_mirror_each_other_and_add_up);
  add_test(suite, left_records_come_first);
  add_test(suite, one_end_is_not_enough);
  add_test(suite, pascals_rule_holds_off_the_diagonal);
  add_test(suite, the_diagonal_gives_the_swing);
  add_test(suite, the_swing_keeps_its_period);
}
