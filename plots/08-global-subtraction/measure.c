#include "06-ab-vs-ba/duel.h"
#include "07-star-reduction/letters.h"
#include "07-star-reduction/stars.h"
#include "07-star-reduction/trial.h"
#include "08-global-subtraction/subtraction.h"

static size_t one_round(Runs *runs) {
  reduce_stars(runs);
  subtract_globally(runs);
  return runs->count;
}

static void runtime(void) {
  const char *families[] = {"pairs", "long-runs", "growing", "three-runs"};
  for (size_t i = 0; i < sizeof families / sizeof *families; i++)
    for (size_t length = 100; length <= 10000000; length *= 10)
      time_on_runs(families[i], families[i], length, one_round);
}

static Memo memo;

static bool by_search(const Board *board) {
  return search_wins(row_with((Row){0}, small_from_board(board)), ABEL,
                     &memo);
}

static bool by_counting(const Board *board) {
  Runs runs;
  need_memory(runs_init(&runs, board));
  bool wins = boundary_balance(&runs) > 0;
  runs_free(&runs);
  return wins;
}

// Takes the zigzags and subtracts once. Search then plays what is left,
// beside small boards that stand for what was taken.
static bool by_subtracting(const Board *board, bool globally) {
  const Small ab = {2, 2}, ba = {1, 2}, aba = {2, 3};
  Runs runs;
  need_memory(runs_init(&runs, board));
  Row row = {0};
  if (reduce_stars(&runs) % 2 == 1) row = row_with(row, aba);
  int score = globally ? subtract_globally(&runs) : 0;
  if (!globally && runs.count >= 3) subtract_locally(&runs, 1);
  if (score != 0) row = row_with(row, score > 0 ? ab : ba);
  row = row_with(row, small_from_runs(&runs));
  runs_free(&runs);
  return search_wins(row, ABEL, &memo);
}

static bool by_local(const Board *board) {
  return by_subtracting(board, false);
}

static bool by_global(const Board *board) {
  return by_subtracting(board, true);
}

static Outcome *rule;

static bool rule_is_wrong(const Board *board) {
  return rule(board) != by_search(board);
}

static void count_rows(const char *series, Outcome *outcome) {
  for (size_t length = 2; length <= (all_rows() ? 18 : 12); length++)
    count_row(series, length, outcome);
}

static void count_mistakes(const char *series, Outcome *predict) {
  rule = predict;
  count_rows(series, rule_is_wrong);
}

static void win_rate(void) {
  need_memory(memo_init(&memo));
  count_rows("search", by_search);
  count_rows("local rule", by_local);
  count_mistakes("counting wrong", by_counting);
  count_mistakes("local wrong", by_local);
  count_mistakes("global wrong", by_global);
  memo_free(&memo);
}

int main(int argc, char **argv) {
  return measure_main(argc, argv, runtime, win_rate);
}
