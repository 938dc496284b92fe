// AB vs. BA for a judge. `make submit` joins this file with the modules
// that it needs, into build/submit/abba.c.
#include "09-final-verdict/verdict.h"

#include <stdio.h>

// Reads N, and then N letters. False if they aren't there, or don't fit.
static bool read_case(Board *board) {
  size_t length;
  if (scanf("%zu ", &length) != 1) return false;
  while (board->length < length) {
    int letter = getchar();
    if (letter != 'A' && letter != 'B') return false;
    if (!board_push(board, letter == 'A' ? A : B)) return false;
  }
  return true;
}

static bool answer_case(void) {
  Board board = {0};
  Value value;
  bool solved = read_case(&board) && reduce_board(&board, &value);
  if (solved) puts(value_wins(value, ABEL) ? "Abel" : "Bart");
  board_free(&board);
  return solved;
}

int main(void) {
  size_t cases;
  if (scanf("%zu", &cases) != 1) return 1;
  while (cases-- > 0)
    if (!answer_case()) return 1;
  return 0;
}
