#include "support/measure.h"
#include "09-final-verdict/verdict.h"
#include "10-records/records.h"

enum { CHEAP_LETTERS = 18, MOST_LETTERS = 24 };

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

typedef enum { ABEL_WINS, IS_STAR, IS_ZERO, TALLIES } Tally;

static void tally_boards(size_t length, uint64_t counts[TALLIES]) {
  for (uint64_t bits = 0; bits < boards_of_length(length); bits++) {
    Small small = {bits, length};
    Board board = small_as_board(&small);
    Value value = records_value(&board);
    counts[ABEL_WINS] += value_wins(value, ABEL);
    if (value.score == 0) counts[value.star ? IS_STAR : IS_ZERO]++;
  }
}

static void win_rate(void) {
  static const char *const names[] = {"Abel wins", "star", "zero"};
  uint64_t counts[MOST_LETTERS + 1][TALLIES] = {{0}};
  size_t most = all_rows() ? MOST_LETTERS : CHEAP_LETTERS;
  for (size_t length = 1; length <= most; length++)
    tally_boards(length, counts[length]);
  for (Tally tally = ABEL_WINS; tally < TALLIES; tally++)
    for (size_t length = 1; length <= most; length++)
      exact_row(names[tally], length, counts[length][tally],
                boards_of_length(length));
}

int main(int argc, char **argv) {
  return measure_main(argc, argv, runtime, win_rate);
}
