// Takes threes while it can, which leaves one letter of a run of four.
#include "problems/twos/answer.h"

static void bite(void *list, size_t at, size_t length) {
  for (; length >= 3; length -= 3) list_move(list, (Move){at, 3});
  if (length == 2) list_move(list, (Move){at, 2});
}

int main(void) { return answer_by_runs(bite); }
