#include "support/measure.h"
#include "09-final-verdict/verdict.h"
#include "13-counting/counting.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

enum { MOST_TRIED = 22 };

static Pieces pieces;

static uint64_t by_trying(const void *length) {
  size_t n = *(const size_t *)length;
  uint64_t wins = 0;
  for (uint64_t bits = 0; bits < boards_of_length(n); bits++)
    wins += value_wins(records_value(&(Board){&bits, n, 1}), ABEL);
  return wins;
}

static uint64_t by_counting(const void *length) {
  int n = (int)*(const size_t *)length;
  count_pieces(&pieces, n);
  return count_abel_wins(&pieces, n);
}

static void runtime(void) {
  for (size_t n = 4; n <= MOST_TRIED; n += 2)
    time_row("trying every board", n, by_trying, &n);
  for (size_t n = 4; n <= COUNT_LIMIT; n += 4)
    time_row("counting", n, by_counting, &n);
}

// As exact_row, whose total could not be 2^64.
static void share_row(const char *series, int x, uint64_t boards, int n) {
  printf("%s,%d,%" PRIu64 ",%.0f,exact\n", series, x, boards, ldexp(1, n));
}

static void spread_rows(const char *series, int n) {
  for (int score = -n / 2; score <= n / 2; score++)
    share_row(series, score,
              count_with_value(&pieces, n, (Value){score, false}) +
                  count_with_value(&pieces, n, (Value){score, true}),
              n);
}

static void win_rate(void) {
  count_pieces(&pieces, COUNT_LIMIT);
  for (int n = 1; n <= COUNT_LIMIT; n++)
    share_row("Abel wins", n, count_abel_wins(&pieces, n), n);
  spread_rows("scores at 16", 16);
  spread_rows("scores at 32", 32);
  spread_rows("scores at 64", 64);
}

int main(int argc, char **argv) {
  return measure_main(argc, argv, runtime, win_rate);
}
