#include "00-twos-and-threes/wall.h"

static uint64_t search_without_memo(const void *board) {
  return search_winnable(small_from_board(board), NULL);
}

static void runtime(void) {
  for (size_t t = 1; t <= 5; t++)
    time_wall("no memo", t, search_without_memo);
  for (size_t t = 1; t <= 10; t++) time_wall("memo", t, search_with_memo);
}

static Memo shared;

static bool winnable(const Board *board) {
  return search_winnable(small_from_board(board), &shared);
}

static void win_rate(void) {
  need_memory(memo_init(&shared));
  for (size_t length = 1; length <= 21; length++)
    if (length <= 15 || all_rows()) count_row("winnable", length, winnable);
  memo_free(&shared);
}

int main(int argc, char **argv) {
  return measure_main(argc, argv, runtime, win_rate);
}
