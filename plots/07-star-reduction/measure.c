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

static size_t zigzags_in(const Board *board, size_t *runs_left) {
  Runs runs;
  need_memory(runs_init(&runs, board));
  size_t zigzags = reduce_stars(&runs);
  *runs_left = runs.count;
  runs_free(&runs);
  return zigzags;
}

enum { LONGEST = 18 };

// What becomes of all the boards of one length.
typedef struct {
  uint64_t with_zigzags, settled, letters_deleted;
} Census;

static Census take_census(size_t length) {
  Census census = {0};
  for (uint64_t bits = 0; bits < boards_of_length(length); bits++) {
    Small small = {bits, length};
    Board board = small_as_board(&small);
    size_t runs_left, zigzags = zigzags_in(&board, &runs_left);
    census.with_zigzags += zigzags > 0;
    census.settled += runs_left == 1;
    census.letters_deleted += 2 * zigzags;
  }
  return census;
}

static void win_rate(void) {
  Census of[LONGEST + 1];
  for (size_t n = 3; n <= LONGEST; n++) of[n] = take_census(n);
  for (size_t n = 3; n <= LONGEST; n++)
    exact_row("boards with a zigzag", n, of[n].with_zigzags,
              boards_of_length(n));
  for (size_t n = 3; n <= LONGEST; n++)
    exact_row("letters deleted", n, of[n].letters_deleted,
              n * boards_of_length(n));
  for (size_t n = 3; n <= LONGEST; n++)
    exact_row("boards settled", n, of[n].settled, boards_of_length(n));
}

int main(int argc, char **argv) {
  return measure_main(argc, argv, runtime, win_rate);
}
