#include "support/measure.h"
#include "04-winning-moves/slow/slow.h"

static void add_position(void *total, Move move) {
  *(uint64_t *)total += move.at;
}

// All that the judge's program does, but for reading and printing.
static uint64_t solve(const void *board) {
  Split split;
  need_memory(split_board(board, &split));
  if (!split.winnable) return 0;
  Plan plan = make_plan(board, split);
  uint64_t total = count_moves(&plan);
  play_moves(&plan, add_position, &total);
  return total;
}

static void add_start(void *total, size_t at, size_t length) {
  (void)length;
  *(uint64_t *)total += at;
}

static uint64_t solve_slowly(const void *board) {
  Board copy = {0};
  need_memory(board_append(&copy, board));
  uint64_t total = 0;
  play_slowly(&copy, add_start, &total);
  board_free(&copy);
  return total;
}

// 100, 200, 500, 1000 and so on, until a board takes over a second.
static void time_until_too_slow(void) {
  static const size_t steps[] = {1, 2, 5};
  for (size_t scale = 100;; scale *= 10)
    for (size_t i = 0; i < 3; i++)
      if (time_family("first solver", "nested", TWOS, steps[i] * scale,
                      solve_slowly) > 1)
        return;
}

static void runtime(void) {
  time_until_too_slow();
  static const char *const families[] = {"random", "nested", "barely-won",
                                         "two-runs"};
  for (size_t i = 0; i < sizeof families / sizeof *families; i++)
    for (size_t n = 100; n <= 1000000; n *= 10)
      time_family(families[i], families[i], TWOS, n, solve);
}

// How much a player likes a long run. Ties go to the leftmost.
typedef uint64_t Taste(size_t length, Random *random);

static uint64_t leftmost(size_t length, Random *random) {
  (void)length, (void)random;
  return 1;
}

static uint64_t longest(size_t length, Random *random) {
  (void)random;
  return length;
}

static uint64_t at_random(size_t length, Random *random) {
  (void)length;
  return random_bits(random) | 1;
}

static Span favourite_run(const Board *board, Taste *taste,
                          Random *random) {
  Runs runs;
  need_memory(runs_init(&runs, board));
  Span best = {0, 0};
  uint64_t best_liking = 0;
  for (size_t run = 0, at = 0; run < runs.count;
       at += runs.lengths[run++]) {
    size_t length = runs.lengths[run];
    uint64_t liking = length >= 2 ? taste(length, random) : 0;
    if (liking <= best_liking) continue;
    best_liking = liking;
    best = (Span){at, at + length};
  }
  runs_free(&runs);
  return best;
}

static void play_by_taste(Board *board, Taste *taste, Random *random) {
  for (Span run; (run = favourite_run(board, taste, random)).end > 0;)
    board_delete(board, run);
}

static void play_if_legal(void *board, Move move) {
  if (move_is_legal(board, move))
    board_delete(board, (Span){move.at, move.at + move.count});
}

// Of some random winnable boards, how many does the player empty?
// No taste means the chapter's method.
static void play_row(const char *series, size_t n, Taste *taste) {
  enum { SAMPLES = 1000 };
  Board board = {0};
  Random random = {n};
  uint64_t won = 0;
  for (uint64_t played = 0; played < SAMPLES;) {
    uint64_t seed = random_bits(&random);
    need_memory(
        family_board(family_named("random"), TWOS, n, seed, &board));
    Split split;
    need_memory(split_board(&board, &split));
    if (!split.winnable) continue;
    Board copy = {0};
    need_memory(board_append(&copy, &board));
    Plan plan = make_plan(&board, split);
    if (taste) play_by_taste(&copy, taste, &(Random){~seed});
    else play_moves(&plan, play_if_legal, &copy);
    played++;
    won += copy.length == 0;
    board_free(&copy);
  }
  board_free(&board);
  sampled_row(series, n, won, SAMPLES);
}

static void play_rows(const char *series, Taste *taste) {
  for (size_t n = 4; n <= (all_rows() ? 256 : 32); n *= 2)
    play_row(series, n, taste);
}

static void win_rate(void) {
  play_rows("pivots", NULL);
  play_rows("longest", longest);
  play_rows("random", at_random);
  play_rows("leftmost", leftmost);
}

int main(int argc, char **argv) {
  return measure_main(argc, argv, runtime, win_rate);
}
