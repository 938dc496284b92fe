// Deletes a run in one move, however long it is.
#include "problems/twos/answer.h"

static void bite(void *list, size_t at, size_t length) {
  list_move(list, (Move){at, length});
}

int main(void) { return answer_by_runs(bite); }
