#include "support/measure.h"
#include "09-final-verdict/verdict.h"
#include "10-records/records.h"

enum { LETTERS = 20 };

static uint64_t by_records(const void *board) {
  return (uint64_t)records_value(board).score;
}

static uint64_t by_reductions(const void *board) {
  Value value;
  need_memory(reduce_board(board, &value));
  return (uint64_t)value.score;
}

static void time_sizes(const char *series, const char *family, Work *work) {
  for (size_t length = 100; length <= 1000000; length *= 10)
    time_family(series, family, ABBA, length, work);
}

static void runtime(void) {
  time_sizes("records (random)", "random", by_records);
  time_sizes("chapter 9 (random)", "random", by_reductions);
  time_sizes("records (two runs)", "two-runs", by_records);
  time_sizes("chapter 9 (two runs)", "two-runs", by_reductions);
}

// Every board of LETTERS letters, sorted by how many of them are A.
static void win_rate(void) {
  uint64_t boards[LETTERS + 1] = {0};
  uint64_t won[LETTERS + 1] = {0}, tied[LETTERS + 1] = {0};
  for (uint64_t bits = 0; bits < boards_of_length(LETTERS); bits++) {
    Small small = {bits, LETTERS};
    Board board = small_as_board(&small);
    Value value = records_value(&board);
    int letters_a = LETTERS - __builtin_popcountll(bits);
    boards[letters_a]++;
    won[letters_a] += value_wins(value, ABEL);
    tied[letters_a] += value.score == 0;
  }
  for (size_t letters_a = 0; letters_a <= LETTERS; letters_a++)
    exact_row("Abel wins", letters_a, won[letters_a], boards[letters_a]);
  for (size_t letters_a = 0; letters_a <= LETTERS; letters_a++)
    exact_row("score 0", letters_a, tied[letters_a], boards[letters_a]);
}

int main(int argc, char **argv) {
  return measure_main(argc, argv, runtime, win_rate);
}
