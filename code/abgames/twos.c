// The command that prints a move list for each board of Twos and Threes.
#include "12-speed/moves/print.h"
#include "abgames/commands.h"
#include "io/output.h"

enum { TINY = 12 }; // a board this short has an answer of under 32 bytes

typedef struct {
  char text[31];
  uint8_t size; // 0 until it is known
} Answer;

// A long file of tiny boards must repeat them, so each is solved once.
static void print_tiny(const Board *board) {
  static Answer answers[2 << TINY];
  Answer *answer = &answers[small_key(small_from_board(board))];
  char *text = output_room();
  if (answer->size > 0) {
    memcpy(text, answer, sizeof *answer);
    output_keep(text + answer->size);
    return;
  }
  print_answer(board);
  const char *end = output.buffer + output.used;
  if (end < text) return; // the buffer filled, and part has been sent
  answer->size = (uint8_t)(end - text);
  memcpy(answer->text, text, answer->size);
}

int twos_solve(const Request *request) {
  Input input;
  open_boards(&input, request, MOVES_LIMIT);
  Board store = {0};
  for (const Board *board; (board = input_borrow(&input, &store));)
    if (board->length <= TINY) print_tiny(board);
    else print_answer(board);
  board_free(&store);
  return 0;
}
