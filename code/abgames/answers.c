// The commands that read boards and print a word or a value for each.
#include "06-ab-vs-ba/names.h"
#include "09-final-verdict/verdict.h"
#include "12-speed/vector/block.h"
#include "abgames/commands.h"
#include "io/output.h"
#include "io/program.h"

static bool add_to_ring(void *ring, const Board *chunk) {
  ring_add_chunk(ring, chunk);
  return true;
}

int twos_verdict(const Request *request) {
  Input input;
  open_boards(&input, request, VERDICT_LIMIT);
  for (Ring ring = {0}; input_stream(&input, add_to_ring, &ring);
       ring = (Ring){0})
    if (ring_winnable(&ring)) output_text("win\n");
    else output_text("lose\n");
  return 0;
}

// A value's two fields travel apart. Loading the whole struct just after
// its one-byte star was stored would stall the processor on every board.
typedef void ValuePrinter(int64_t score, bool star);

// Inlined, so that each command calls its printer directly.
__attribute__((always_inline)) static inline int
print_values(const Request *request, ValuePrinter *print) {
  Input input;
  open_boards(&input, request, VERDICT_LIMIT);
  Board board = {0};
  Tables tables = {.summarise = summarise_quickly};
  while (input_board(&input, &board)) {
    Value value;
    need_memory(fast_value(&tables, &board, &value));
    print(value.score, value.star);
  }
  tables_free(&tables);
  board_free(&board);
  return 0;
}

// Both names have four letters, so no branch need guess the winner.
static void print_winner(int64_t score, bool star) {
  bool abel_wins = value_wins((Value){score, star}, ABEL);
  char *text = output_room();
  memcpy(text, player_name(abel_wins ? ABEL : BART), 4);
  text[4] = '\n';
  output_keep(text + 5);
}

static void print_value(int64_t score, bool star) {
  output_text(value_name((Value){score, star}).text);
  output_text("\n");
}

int abba_solve(const Request *request) {
  return print_values(request, print_winner);
}

int abba_value(const Request *request) {
  return print_values(request, print_value);
}
