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

static void note_length(int n) { note_case((size_t)n, "%d letters", n); }

// The tables start out full of rubbish, which count_pieces must clear.
static void count_up_to(int longest) {
  note_case((size_t)longest, "count_pieces(pieces, %d)", longest);
  memset(&pieces, 0x55, sizeof pieces);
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
  note_length(n);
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

static const Layer *tried_layer(int n) {
  static Layer layer;
  const Tried *tried = try_every_board(n);
  memset(&layer, 0, sizeof layer);
  layer.length = n;
  for (int b = 0; b <= n; b++)
    for (int reach = 0; reach <= n; reach++)
      memcpy(layer.boards[b][reach], tried->by_walk[b][reach],
             sizeof tried->by_walk[b][reach]);
  return &layer;
}

// ---- The functions, one at a time

static void expect_layer(const Layer *expected, const Layer *next) {
  int n = expected->length;
  expect_equal(
      format_text("layer_grow(layer %d, next): next->length", n - 1), n,
      next->length);
  for (int b = 0; b <= MOST_B; b++)
    for (int reach = 0; reach <= COUNT_LIMIT; reach++)
      for (int p = 0; p <= MOST_B; p++)
        expect_count(expected->boards[b][reach][p],
                     next->boards[b][reach][p],
                     "layer_grow(layer %d, next): next->boards[%d][%d][%d]",
                     n - 1, b, reach, p);
}

START_TEST(a_layer_grows_into_the_next) {
  static Layer next;
  for (int n = 1; n <= TRIED; n++) {
    memset(&next, 0x55, sizeof next);
    layer_grow(tried_layer(n - 1), &next);
    expect_layer(tried_layer(n), &next);
  }
}
END_TEST

static uint64_t boards_with(const Layer *layer, int b) {
  uint64_t boards = 0;
  for (int reach = 0; reach <= COUNT_LIMIT; reach++)
    for (int p = 0; p <= MOST_B; p++) boards += layer->boards[b][reach][p];
  return boards;
}

START_TEST(long_layers_lose_only_boards_with_too_many_bs) {
  static Layer layers[2];
  layers[0].boards[0][0][0] = 1;
  for (int n = 1; n <= COUNT_LIMIT; n++) {
    note_length(n);
    layer_grow(&layers[(n - 1) % 2], &layers[n % 2]);
    for (int b = 0; b <= MOST_B; b++)
      expect_count(
          choose(n, b), boards_with(&layers[n % 2], b),
          "layer_grow(layer %d, next): the sum of next->boards[%d]", n - 1,
          b);
  }
}
END_TEST

START_TEST(fronts_forget_the_reach) {
  for (int n = 0; n <= TRIED; n++) {
    const Layer *layer = tried_layer(n);
    const Tried *tried = try_every_board(n);
    for (int b = 0; b <= TRIED; b++)
      for (int p = 0; p <= TRIED; p++)
        expect_count(tried->fronts[b][p], count_fronts(layer, b, p),
                     "count_fronts(layer %d, %d, %d)", n, b, p);
  }
}
END_TEST

START_TEST(a_tail_starts_with_a_right_record) {
  for (int n = 0; n < TRIED; n++) {
    const Layer *shorter = tried_layer(n);
    const Tried *tried = try_every_board(n + 1);
    for (int b = 0; b <= TRIED; b++)
      for (int r = 0; r <= TRIED; r++)
        expect_count(tried->tails[b][r], count_tails(shorter, b, r),
                     "count_tails(layer %d, %d, %d)", n, b, r);
  }
}
END_TEST

static void expect_pieces_of(int n) {
  const Tried *tried = try_every_board(n);
  for (int b = 0; b <= TRIED; b++)
    for (int k = 0; k <= TRIED; k++) {
      expect_count(tried->fronts[b][k], pieces.fronts[n][b][k],
                   "count_pieces(pieces, %d): fronts[%d][%d][%d]",
                   pieces.longest, n, b, k);
      expect_count(tried->tails[b][k], pieces.tails[n][b][k],
                   "count_pieces(pieces, %d): tails[%d][%d][%d]",
                   pieces.longest, n, b, k);
    }
}

START_TEST(the_tables_hold_every_piece) {
  for (int longest = 0; longest <= TRIED; longest++) {
    count_up_to(longest);
    expect_equal(format_text("count_pieces(pieces, %d): longest", longest),
                 longest, pieces.longest);
    for (int n = 0; n <= longest; n++) expect_pieces_of(n);
  }
}
END_TEST

static void check_glued(const Tried *tried, int n, int b) {
  for (int p = 0; p <= b; p++) {
    uint64_t boards = 0;
    for (int r = b; r >= 0; r--) {
      boards += tried->by_records[b][p][r];
      expect_count(boards, count_glued(&pieces, n, b, p, r),
                   "count_glued(pieces, %d, %d, %d, %d)", n, b, p, r);
    }
  }
}

START_TEST(gluing_makes_each_board_once) {
  count_up_to(TRIED);
  for (int n = 0; n <= TRIED; n++) {
    const Tried *tried = try_every_board(n);
    for (int b = 0; 2 * b <= n; b++) check_glued(tried, n, b);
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

static void check_at_least(const Tried *tried, int n, int b, int least) {
  expect_count(tried_at_least(tried, b, least),
               count_at_least(&pieces, n, b, least),
               "count_at_least(pieces, %d, %d, %d)", n, b, least);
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

static void expect_wins(uint64_t wins, int n) {
  note_length(n);
  expect_count(wins, count_abel_wins(&pieces, n),
               "count_abel_wins(pieces, %d)", n);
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

START_TEST(each_score_has_its_boards) {
  count_up_to(TRIED);
  for (int n = 0; n <= TRIED; n++) {
    const Tried *tried = try_every_board(n);
    for (int b = 0; 2 * b <= n; b++)
      for (int score = -n; score <= n; score++)
        expect_count(tried_at_least(tried, b, score) -
                         tried_at_least(tried, b, score + 1),
                     count_with_score(&pieces, n, b, score),
                     "count_with_score(pieces, %d, %d, %d)", n, b, score);
  }
}
END_TEST

static void expect_with_value(uint64_t boards, int n, Value value) {
  expect_count(boards, count_with_value(&pieces, n, value),
               "count_with_value(pieces, %d, (Value){%" PRId64 ", %s})", n,
               value.score, value.star ? "true" : "false");
}

static void check_values(int n) {
  uint64_t boards[2 * MOST_B + 1][2] = {{0}};
  note_length(n);
  for (uint64_t bits = 0; bits < boards_of_length(n); bits++) {
    Value value = records_value(&(Board){&bits, n, 1});
    boards[MOST_B + value.score][value.star]++;
  }
  for (int star = 0; star <= 1; star++) {
    for (int score = -MOST_B; score <= MOST_B; score++)
      expect_with_value(boards[MOST_B + score][star], n,
                        (Value){score, star});
    expect_with_value(0, n, (Value){INT64_MAX, star});
    expect_with_value(0, n, (Value){INT64_MIN, star});
  }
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
  add_test_of(suite, layer_grow, a_layer_grows_into_the_next);
  add_test_of(suite, layer_grow,
              long_layers_lose_only_boards_with_too_many_bs);
  add_test_of(suite, count_fronts, fronts_forget_the_reach);
  add_test_of(suite, count_tails, a_tail_starts_with_a_right_record);
  add_test_of(suite, count_pieces, the_tables_hold_every_piece);
  add_test_of(suite, count_glued, gluing_makes_each_board_once);
  add_test_of(suite, count_at_least, a_score_is_a_difference_of_records);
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
