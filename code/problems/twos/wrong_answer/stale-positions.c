// Moves along a run as it bites, as if the board didn't close up.
#include "problems/twos/answer.h"

static void bite(void *list, size_t at, size_t length) {
  for (size_t gone = 0; gone < length; gone += next_bite(length - gone))
    list_move(list, (Move){at + gone, next_bite(length - gone)});
}

int main(void) { return answer_by_runs(bite); }
