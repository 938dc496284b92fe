// Keeps the length of a run in one byte.
#include "problems/twos/answer.h"

static void bite(void *list, size_t at, size_t length) {
  for (size_t left = (uint8_t)length; left > 1; left -= next_bite(left))
    list_move(list, (Move){at, next_bite(left)});
}

int main(void) { return answer_by_runs(bite); }
