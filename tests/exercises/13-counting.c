// The answers to chapter 13's exercises.
#include "09-final-verdict/verdict.h"
#include "13-counting/counting.h"
#include "support/counts.h"
#include "support/races.h"

static Pieces pieces;

// ---- 1. By hand, and 2. Further down the grid

START_TEST(six_letters_by_hand) {
  count_pieces(&pieces, 6);
  for (int n = 1; n <= 6; n++)
    for (int b = 0; b <= 2; b++)
      expect_count(n == 1 && b == 1, pieces.tails[n][b][1],
                   "tails of %d letters, %d of them B", n, b);
  expect_count(4, pieces.fronts[5][1][0], "fronts for the tail B");
}
END_TEST

START_TEST(the_grid_gives_11_and_12_letters) {
  count_pieces(&pieces, 12);
  expect_count(38, count_with_score(&pieces, 10, 5, 0), "z(5, 5)");
  expect_count(110, count_with_score(&pieces, 11, 5, 0), "z(6, 5)");
  expect_count(1024 + 38, count_abel_wins(&pieces, 11), "11 letters");
  expect_count(2094, count_abel_wins(&pieces, 12), "12 letters");
  expect_count(128, count_with_score(&pieces, 12, 6, 0), "z(6, 6)");
}
END_TEST

// ---- 3. A bent coin

// The chance of tossing one given board with a letters A and b letters B.
static double chance_of(int a, int b, double x) {
  double chance = 1;
  while (a-- > 0) chance *= x;
  while (b-- > 0) chance *= 1 - x;
  return chance;
}

static double abels_chance(int n, double x) {
  double chance = 0;
  for (int b = 0; 2 * b <= n; b++) {
    double each = chance_of(n - b, b, x);
    if (2 * b < n) each += chance_of(b, n - b, x);
    chance += each * (double)count_at_least(&pieces, n, b, 1 - b % 2);
  }
  return chance;
}

static void check_chance(int n, double x) {
  double error = abels_chance(n, x);
  for (uint64_t bits = 0; bits < boards_of_length(n); bits++) {
    int b = count_of((Small){bits, n}, B);
    if (value_wins(records_value(&(Board){&bits, n, 1}), ABEL))
      error -= chance_of(n - b, b, x);
  }
  expect(-1e-9 < error && error < 1e-9, "wrong by %g at %g", error, x);
}

START_TEST(a_bent_coin_weights_the_boards) {
  count_pieces(&pieces, 12);
  for (int n = 0; n <= 12; n++) {
    note_case((size_t)n, "length %d", n);
    for (int tenths = 0; tenths <= 10; tenths++)
      check_chance(n, tenths / 10.0);
  }
}
END_TEST

// ---- 4. No tables at all

// Multiplies a series, cut off after x^top, by the factors from i = 1 to
// `last` of (1 - x^(2i-1)) / (1 - x^(2i)).
static void multiply_by_w(uint64_t *series, int top, int last) {
  for (int i = 1; i <= last; i++) {
    for (int j = top; j >= 2 * i - 1; j--)
      series[j] -= series[j - 2 * i + 1];
    for (int j = 2 * i; j <= top; j++) series[j] += series[j - 2 * i];
  }
}

static uint64_t count_by_formula(int n, int b, int p, int q) {
  int top = b - p - q;
  if (top < 0) return 0;
  uint64_t series[MOST_B + 1] = {1};
  for (int i = 0; i < n; i++)
    for (int j = top; j > 0; j--) series[j] += series[j - 1];
  multiply_by_w(series, top, top); // the later factors change nothing
  multiply_by_w(series, top, top);
  multiply_by_w(series, top, p);
  multiply_by_w(series, top, q);
  return series[top];
}

static void check_formula(int n, int b) {
  uint64_t boards[2 * MOST_B + 1] = {0};
  for (int p = 0; p <= b; p++)
    for (int q = 0; q <= b; q++)
      boards[b + q - p] += count_by_formula(n, b, p, q);
  for (int score = -b; score <= b; score++)
    expect_count(count_with_score(&pieces, n, b, score), boards[b + score],
                 "the formula for b = %d and score %d", b, score);
}

START_TEST(the_formula_agrees_at_every_length) {
  count_pieces(&pieces, COUNT_LIMIT);
  for (int n = 0; n <= COUNT_LIMIT; n++) {
    note_case((size_t)n, "length %d", n);
    for (int b = 0; 2 * b <= n; b++) check_formula(n, b);
  }
}
END_TEST

void add_tests(Suite *suite) {
  add_test(suite, six_letters_by_hand);
  add_test(suite, the_grid_gives_11_and_12_letters);
  add_test(suite, a_bent_coin_weights_the_boards);
  add_test(suite, the_formula_agrees_at_every_length);
}
