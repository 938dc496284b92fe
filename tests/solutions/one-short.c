// Its array has room for the longest board, but not for the '\0' after it.
// No verdict shows that, unless it is built with sanitizers.
#include "problems/twos/answer.h"

int main(void) {
  static char letters[1000000];
  static Board board;
  read_number();
  // NOLINTNEXTLINE(clang-diagnostic-fortify-source): that is the slip
  or_crash(scanf("%1000000s", letters) == 1);
  or_crash(board_spell(&board, letters));
  return answer_by(print_move, &board);
}
