// The first solver, showing the board before each deletion.
#include "io/stage.h"
#include "04-winning-moves/slow/slow.h"
#include "io/page.h"
#include "io/program.h"

#include <stdio.h>

static void show_deletion(void *board, size_t at, size_t length) {
  char label[CELL_SIZE];
  snprintf(label, sizeof label, "at %zu", at + 1);
  page_board(label, board, (Span){at, at + length});
}

static void narrate_slowly(const Board *board) {
  Split split;
  need_memory(split_board(board, &split));
  if (!split.winnable) {
    page_say("verdict", "lost");
    return;
  }
  Board copy = {0};
  need_memory(board_append(&copy, board));
  play_slowly(&copy, show_deletion, &copy);
  board_free(&copy);
}

static void table_of_deletions(size_t size) {
  for (uint64_t rank = 0; rank < boards_of_length(size); rank++) {
    Small small = small_by_rank(size, rank);
    Board board = small_as_board(&small);
    if (rank > 0) putchar('\n');
    page_board("board", &board, NO_MARK);
    narrate_slowly(&board);
  }
}

int main(int argc, char **argv) {
  static char *const tour[] = {"ABAABABAABA", "ABBABAAB", NULL};
  Stage stage = {.name = "stage-04-slow",
                 .title = "The first solver",
                 .tour = tour,
                 .limit = 1000000,
                 .narrate = narrate_slowly,
                 .table = table_of_deletions,
                 .table_help = "every board of N letters, played out",
                 .table_limit = 12};
  return stage_main(&stage, argc, argv);
}
