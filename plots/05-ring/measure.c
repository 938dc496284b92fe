#include "support/measure.h"
#include "03-even-split/split.h"
#include "05-ring/ring.h"
#include "base/small.h"

#include <stdlib.h>

static bool ring_wins(const Board *board) {
  Ring ring = ring_of(board);
  return ring_winnable(&ring);
}

static bool split_wins(const Board *board) {
  Split split;
  need_memory(split_board(board, &split));
  return split.winnable;
}

static uint64_t by_ring(const void *board) { return ring_wins(board); }
static uint64_t by_split(const void *board) { return split_wins(board); }

// Boards of one length that take turns, so that the processor can't learn
// any of them by heart.
typedef struct {
  Board *boards;
  size_t count, *turns;
} Pool;

static uint64_t by_ring_in_turn(const void *data) {
  const Pool *pool = data;
  return ring_wins(&pool->boards[(*pool->turns)++ % pool->count]);
}

static void time_pool(size_t n) {
  size_t count = 1 + 1000000 / n, turns = 0;
  Board *boards = calloc(count, sizeof *boards);
  need_memory(boards != NULL);
  for (size_t i = 0; i < count; i++)
    need_memory(family_board(family_named("barely-lost"), TWOS, n, i + 1,
                             &boards[i]));
  time_row("ring on fresh boards", n, by_ring_in_turn,
           &(Pool){boards, count, &turns});
  for (size_t i = 0; i < count; i++) board_free(&boards[i]);
  free(boards);
}

static void runtime(void) {
  enum { LONGEST = 10000000 };
  for (size_t n = 10; n <= LONGEST; n *= 10)
    time_family("even split", "barely-lost", TWOS, n, by_split);
  for (size_t n = 10; n <= LONGEST; n *= 10)
    time_family("ring", "barely-lost", TWOS, n, by_ring);
  for (size_t n = 10; n <= LONGEST; n *= 10) time_pool(n);
}

// Lays 1,000 runs on the board. Just `wanted` of them, at random, are long.
static void lay_runs(Board *board, size_t wanted, Random *random) {
  need_memory(board_reset(board, 0));
  for (size_t left = 1000; left > 0; left--) {
    bool is_long = random_below(random, left) < wanted;
    wanted -= is_long;
    need_memory(board_push(board, (Letter)(left % 2)));
    if (is_long) need_memory(board_push(board, (Letter)(left % 2)));
  }
}

static void long_runs_row(size_t long_runs) {
  enum { SAMPLES = 2000 };
  Board board = {0};
  Random random = {long_runs};
  uint64_t won = 0;
  for (size_t sample = 0; sample < SAMPLES; sample++) {
    lay_runs(&board, long_runs, &random);
    won += ring_wins(&board);
  }
  board_free(&board);
  sampled_row("long runs", long_runs, won, SAMPLES);
}

// The boards are counted by chapter 3, which knows nothing of rings.
static void win_rate(void) {
  for (size_t n = 2; n <= (all_rows() ? 20 : 14); n++)
    count_row("counted", n, split_wins);
  for (size_t n = 2; n <= 40; n++)
    exact_row("formula", n, count_winnable(n), boards_of_length(n));
  for (size_t j = 1; j <= (all_rows() ? 12 : 3); j++) long_runs_row(j);
}

int main(int argc, char **argv) {
  return measure_main(argc, argv, runtime, win_rate);
}
