// The program that a judge runs: N and a board in, the moves out. It
// trusts the judge's format; `abgames twos solve` is the careful one.
#include "04-winning-moves/moves.h"

#include <stdio.h>

// The letters tell their own number, so N is passed over with the blanks.
static bool read_letters(Board *board) {
  for (int byte = getchar(); byte != EOF; byte = getchar())
    if (byte == 'A' || byte == 'B')
      if (!board_push(board, byte == 'A' ? A : B)) return false;
  return board->length > 0;
}

static void print_move(void *context, Move move) {
  (void)context;
  printf("%zu %zu\n", move.at + 1, move.count); // the judge counts from 1
}

int main(void) {
  Board board = {0};
  Split split;
  bool solved = read_letters(&board) && split_board(&board, &split);
  if (!solved) fputs("no board, or no memory for it\n", stderr);
  else if (!split.winnable) puts("-1");
  else {
    Plan plan = make_plan(&board, split);
    printf("%zu\n", count_moves(&plan));
    play_moves(&plan, print_move, NULL);
  }
  board_free(&board);
  return solved && fflush(stdout) == 0 && !ferror(stdout) ? 0 : 2;
}
