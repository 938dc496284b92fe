// The count commands.
#include "05-ring/ring.h"
#include "09-final-verdict/verdict.h"
#include "10-records/records.h"
#include "abgames/commands.h"
#include "io/program.h"
#include "io/progress.h"

#include <inttypes.h>
#include <stdio.h>

enum { ABBA_COUNT_LIMIT = 28, PROGRESS_STEP = 1 << 20 };

int twos_count(const Request *request) {
  uint64_t n = number_argument(request->operands[0], "N", 0, COUNT_LIMIT);
  printf("%" PRIu64 "\n", count_winnable((size_t)n));
  return 0;
}

// Swapping the letters swaps the players. So each board that ends in A
// answers for its twin too, which ends in B.
static uint64_t count_abel_wins(size_t n) {
  uint64_t wins = 0, half = boards_of_length(n) / 2;
  for (uint64_t bits = 0; bits < half; bits++) {
    if (bits > 0 && bits % PROGRESS_STEP == 0)
      progress_show("counting: %2" PRIu64 "%%", 100 * bits / half);
    Small small = {bits, n};
    Board board = small_as_board(&small);
    Value value = records_value(&board);
    wins += value_wins(value, ABEL);
    wins += value_wins(value, BART);
  }
  progress_clear();
  return wins;
}

int abba_count(const Request *request) {
  uint64_t n =
      number_argument(request->operands[0], "N", 0, ABBA_COUNT_LIMIT);
  printf("%" PRIu64 "\n", count_abel_wins((size_t)n));
  return 0;
}
