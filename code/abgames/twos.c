// The command that prints a move list for each board of Twos and Threes.
#include "12-speed/moves/cut.h"
#include "12-speed/moves/print.h"
#include "abgames/commands.h"
#include "io/output.h"

int twos_solve(const Request *request) {
  Input input;
  open_boards(&input, request, MOVES_LIMIT);
  Board board = {0};
  while (input_board(&input, &board)) {
    Split split = fast_split(&board);
    if (split.winnable) {
      Plan plan = make_plan(&board, split);
      print_plan(&plan);
    } else output_text("-1\n");
  }
  board_free(&board);
  return 0;
}
