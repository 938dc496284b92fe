#include "06-ab-vs-ba/duel.h"
#include "07-star-reduction/stars.h"
#include "07-star-reduction/trial.h"

// At 10, 30, 100, 300, ... letters.
static void time_series(const char *series, const char *family,
                        RunWork *reduce, size_t most) {
  for (size_t length = 10; length <= most; length *= 10) {
    time_on_runs(series, family, length, reduce);
    if (3 * length <= most)
      time_on_runs(series, family, 3 * length, reduce);
  }
}

static void runtime(void) {
  time_series("rescanning random", "random", reduce_stars_by_rescanning,
              100000);
  time_series("rescanning alternating", "alternating",
              reduce_stars_by_rescanning, 100000);
  time_series("stack random", "random", reduce_stars, 10000000);
  time_series("stack alternating", "alternating", reduce_stars, 10000000);
}

enum { LONGEST = 18 };

// What becomes of all the boards of one length. The arrays are indexed
// by the star: 0 for off, 1 for on.
typedef struct {
  uint64_t boards[2], abel_wins[2];
  uint64_t with_stars, settled, letters_deleted;
} Census;

static void add_board(Census *census, Small small, Memo *memo) {
  Board board = small_as_board(&small);
  Runs runs;
  need_memory(runs_init(&runs, &board));
  size_t stars = reduce_stars(&runs);
  census->boards[stars % 2]++;
  census->abel_wins[stars % 2] +=
      search_wins(row_with((Row){0}, small), ABEL, memo);
  census->with_stars += stars > 0;
  census->settled += runs.count == 1;
  census->letters_deleted += 2 * stars;
  runs_free(&runs);
}

static void print_rates(const Census *of, size_t most) {
  for (size_t star = 0; star < 2; star++)
    for (size_t n = 3; n <= most; n++)
      exact_row(star ? "star on" : "star off", n, of[n].abel_wins[star],
                of[n].boards[star]);
  for (size_t n = 3; n <= most; n++)
    exact_row("boards with a star", n, of[n].with_stars,
              boards_of_length(n));
  for (size_t n = 3; n <= most; n++)
    exact_row("letters deleted", n, of[n].letters_deleted,
              n * boards_of_length(n));
  for (size_t n = 3; n <= most; n++)
    exact_row("boards settled", n, of[n].settled, boards_of_length(n));
}

static void win_rate(void) {
  Memo memo;
  need_memory(memo_init(&memo));
  Census of[LONGEST + 1] = {0};
  size_t most = all_rows() ? LONGEST : 12;
  for (size_t n = 3; n <= most; n++)
    for (uint64_t rank = 0; rank < boards_of_length(n); rank++)
      add_board(&of[n], small_by_rank(n, rank), &memo);
  print_rates(of, most);
  memo_free(&memo);
}

int main(int argc, char **argv) {
  return measure_main(argc, argv, runtime, win_rate);
}
