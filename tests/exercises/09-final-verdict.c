// Chapter 9's exercises: the solutions that are code, and every answer.
// Last come two claims that its text makes.
#include "07-star-reduction/stars.h"
#include "08-global-subtraction/subtraction.h"
#include "09-final-verdict/verdict.h"
#include "support/run_lists.h"

static void tally_round(void *rounds, Step step, const Runs *runs,
                        Value taken) {
  (void)runs, (void)taken;
  if (step != STAR_REDUCTION) ++*(size_t *)rounds;
}

static size_t rounds_of(const Board *board) {
  Runs runs = runs_of(board);
  size_t rounds = 0;
  reduce_runs(&runs, tally_round, &rounds);
  runs_free(&runs);
  return rounds;
}

// ---- 1. By hand

START_TEST(by_hand) {
  const Board *board = board_of("BBAAAAABBBABBAA");
  Value answer = {-2, true}, value;
  expect_memory(reduce_board(board, &value));
  expect_value("value", answer, value);
  expect_equal("rounds", 3, rounds_of(board));
  expect_bool("search confirms the value", true,
              has_value(row_of(board), answer, oracle_memo()));
}
END_TEST

// ---- 2. The most rounds

START_TEST(the_most_rounds) {
  Board board = {0};
  for (size_t n = 4; n <= 200; n++) {
    size_t k = n / 4;
    expect_memory(board_reset(&board, n));
    for (size_t at = k; at < n - k; at++) board_set(&board, at, B);
    note_board(&board);
    expect_equal("rounds", k + 1, rounds_of(&board));
  }
  board_free(&board);
}
END_TEST

// ---- 3. Three runs

static int64_t least(int64_t a, int64_t b) { return a < b ? a : b; }

// The value of a letters A, then b letters B, then c letters A.
static Value three_runs(int64_t a, int64_t b, int64_t c) {
  int64_t rest = b - 2 * least(a, c);
  if (rest < 0) return (Value){0, b % 2 == 1};
  return (Value){a > c ? least(a - c, rest) : -least(c - a, rest), false};
}

START_TEST(three_runs_by_formula) {
  for (int64_t a = 1; a <= 20; a++)
    for (int64_t b = 1; b <= 45; b++)
      for (int64_t c = 1; c <= 20; c++) {
        size_t lengths[] = {(size_t)a, (size_t)b, (size_t)c};
        Runs runs = {lengths, 3, A};
        note_case((size_t)(a + b + c), "runs A%zu B%zu A%zu", lengths[0],
                  lengths[1], lengths[2]);
        expect_value("three_runs", reduce_runs(&runs, NULL, NULL),
                     three_runs(a, b, c));
      }
}
END_TEST

// ---- 4. Many rounds at once

// How many global subtractions can follow one another with no star
// reduction between them, and no run vanishing before the last.
static size_t rounds_in_a_row(const Runs *runs) {
  size_t rounds = SIZE_MAX;
  for (size_t run = 0; run < runs->count; run++) {
    bool inner = run > 0 && run + 1 < runs->count;
    size_t lasts = inner ? runs->lengths[run] / 2 : runs->lengths[run];
    if (lasts < rounds) rounds = lasts;
  }
  return rounds;
}

static Value reduce_in_leaps(Runs *runs) {
  Value value = {0, false};
  for (;;) {
    if (reduce_stars(runs) % 2 == 1) value.star = !value.star;
    if (runs->count <= 2) break;
    size_t rounds = rounds_in_a_row(runs);
    for (size_t run = 0; run + 1 < runs->count; run++) {
      runs->lengths[run] -= rounds - 1;
      runs->lengths[run + 1] -= rounds - 1;
    }
    value.score += (int64_t)rounds * subtract_globally(runs);
  }
  value.score += finishing_score(runs);
  return value;
}

static void check_leaps(const Board *board) {
  Runs runs;
  Value value;
  expect_memory(runs_init(&runs, board) && reduce_board(board, &value));
  expect_value("reduce_in_leaps", value, reduce_in_leaps(&runs));
  runs_free(&runs);
}

START_TEST(many_rounds_at_once) {
  for_each_board(ABBA_EXHAUSTIVE, check_leaps);
  for_each_in_family(NULL, ABBA, 5000, 10, check_leaps);
  const int64_t unit = 1000000000000000;
  size_t lengths[] = {3 * unit, 5 * unit, 2 * unit};
  Runs runs = {lengths, 3, A};
  note_case(SIZE_MAX, "runs of 3, 5 and 2 times 10^15 letters");
  expect_value("reduce_in_leaps", three_runs(3 * unit, 5 * unit, 2 * unit),
               reduce_in_leaps(&runs));
}
END_TEST

// ---- The text's claims

// At every step, the search finds that what is left makes up the rest.
static void check_tally(void *steps, Step step, const Runs *runs,
                        Value taken) {
  static const Value tallies[] = {{0, true}, {-1, true}, {-1, false}};
  if (step == FINISH) return;
  expect_value("the tally", tallies[(*(size_t *)steps)++], taken);
  Row left = row_with((Row){0}, small_from_runs(runs));
  expect(
      has_value(left, (Value){1 - taken.score, taken.star}, oracle_memo()),
      "the tally and what is left don't add up to 1");
}

START_TEST(the_tally_on_the_opening_board) {
  Runs runs = runs_of(board_of("BAAAABBBAABAABBBBA"));
  size_t steps = 0;
  reduce_runs(&runs, check_tally, &steps);
  expect_equal("steps before the finish", 3, steps);
  runs_free(&runs);
}
END_TEST

static void check_ends(const Board *board) {
  Value value;
  expect_memory(reduce_board(board, &value));
  Runs runs = runs_of(board);
  int64_t score = 0;
  for (reduce_stars(&runs); runs.count > 1; reduce_stars(&runs)) {
    score += (run_letter(&runs, runs.count - 1) == B) - (runs.first == B);
    subtract_globally(&runs);
  }
  expect_equal("the score from the ends", value.score, score);
  runs_free(&runs);
}

START_TEST(the_ends_give_the_score) { for_each_board(16, check_ends); }
END_TEST

void add_tests(Suite *suite) {
  add_test(suite, by_hand);
  add_test(suite, the_most_rounds);
  add_test(suite, three_runs_by_formula);
  add_test(suite, many_rounds_at_once);
  add_test(suite, the_tally_on_the_opening_board);
  add_test(suite, the_ends_give_the_score);
}
