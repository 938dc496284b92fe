// The count commands.
#include "05-ring/ring.h"
#include "13-counting/counting.h"
#include "abgames/commands.h"
#include "io/program.h"

#include <inttypes.h>
#include <stdio.h>

static uint64_t length_asked(const Request *request) {
  return number_argument(request->operands[0], "N", 0, COUNT_LIMIT);
}

int twos_count(const Request *request) {
  printf("%" PRIu64 "\n", count_winnable((size_t)length_asked(request)));
  return 0;
}

int abba_count(const Request *request) {
  static Pieces pieces;
  int n = (int)length_asked(request);
  count_pieces(&pieces, n);
  printf("%" PRIu64 "\n", count_abel_wins(&pieces, n));
  return 0;
}
