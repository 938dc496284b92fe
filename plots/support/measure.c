#include "support/measure.h"

#include "base/small.h"
#include "io/output.h"
#include "support/patience.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { REPEATS = 5 };
static const double LEAST_SECONDS = 0.002; // for one repeat

static bool cheap_only;
static volatile uint64_t used_result;

static double seconds_for(uint64_t times, Work *work, const void *input) {
  clock_t start = clock();
  while (times-- > 0) used_result = work(input);
  return (double)(clock() - start) / CLOCKS_PER_SEC;
}

static int compare_numbers(const void *left, const void *right) {
  double a = *(const double *)left, b = *(const double *)right;
  return (a > b) - (a < b);
}

double median(double *numbers, size_t count) {
  qsort(numbers, count, sizeof *numbers, compare_numbers);
  return numbers[count / 2];
}

typedef struct {
  const char *series;
  size_t size;
  Work *work;
  const void *input;
} Row;

static double print_time(const void *context) {
  const Row *row = context;
  uint64_t times = 1;
  while (seconds_for(times, row->work, row->input) < LEAST_SECONDS)
    times *= 2;
  double seconds[REPEATS];
  for (size_t i = 0; i < REPEATS; i++)
    seconds[i] = seconds_for(times, row->work, row->input) / (double)times;
  double typical = median(seconds, REPEATS);
  printf("%s,%zu,%.1f\n", row->series, row->size, 1e9 * typical);
  return typical;
}

double time_row(const char *series, size_t size, Work *work,
                const void *input) {
  return try_row(series, size, print_time,
                 &(Row){series, size, work, input});
}

static void make_board(const char *name, Game game, size_t length,
                       uint64_t seed, Board *board) {
  const Family *family = family_named(name);
  if (!family) die("no family is named %s", name);
  need_memory(family_board(family, game, length, seed, board));
}

double time_family(const char *series, const char *family, Game game,
                   size_t size, Work *work) {
  Board board = {0};
  make_board(family, game, size, 1, &board);
  double seconds = time_row(series, size, work, &board);
  board_free(&board);
  return seconds;
}

bool all_rows(void) { return !cheap_only; }

static void rate_row(const char *series, size_t x, uint64_t wins,
                     uint64_t total, const char *kind) {
  printf("%s,%zu,%" PRIu64 ",%" PRIu64 ",%s\n", series, x, wins, total,
         kind);
  expect_row();
}

void exact_row(const char *series, size_t x, uint64_t wins,
               uint64_t total) {
  rate_row(series, x, wins, total, "exact");
}

void sampled_row(const char *series, size_t x, uint64_t wins,
                 uint64_t total) {
  rate_row(series, x, wins, total, "sampled");
}

void count_row(const char *series, size_t length, Outcome *wins) {
  uint64_t won = 0, total = boards_of_length(length);
  for (uint64_t bits = 0; bits < total; bits++) {
    Small small = {bits, length};
    Board board = small_as_board(&small);
    won += wins(&board);
  }
  exact_row(series, length, won, total);
}

void sample_row(const char *series, const char *family, Game game,
                size_t length, uint64_t samples, Outcome *wins) {
  Board board = {0};
  uint64_t won = 0;
  for (uint64_t seed = 1; seed <= samples; seed++) {
    make_board(family, game, length, seed, &board);
    won += wins(&board);
  }
  board_free(&board);
  sampled_row(series, length, won, samples);
}

int measure_main(int argc, char **argv, void (*runtime)(void),
                 void (*win_rate)(void)) {
  program_name = argv[0];
  const char *mode = argc == 2 ? argv[1] : "";
  cheap_only = strcmp(mode, "cheap") == 0;
  if (strcmp(mode, "runtime") == 0) {
    printf("# Medians of %d repeats; compiler %s\n", REPEATS, __VERSION__);
    puts("series,size,nanoseconds");
    expect_row();
    runtime();
  } else if (cheap_only || strcmp(mode, "win-rate") == 0) {
    puts("series,x,wins,total,kind");
    expect_row();
    win_rate();
  } else die("say runtime, win-rate or cheap");
  output_flush();
  return 0;
}
