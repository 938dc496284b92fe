// The count commands.
#include "05-ring/ring.h"
#include "abgames/commands.h"
#include "base/program.h"

#include <inttypes.h>
#include <stdio.h>

int twos_count(const Request *request) {
  uint64_t n = number_argument(request->operands[0], "N", 0, COUNT_LIMIT);
  printf("%" PRIu64 "\n", count_winnable((size_t)n));
  return 0;
}
