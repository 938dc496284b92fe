// The commands that read boards and print a word or a value for each.
#include "06-ab-vs-ba/names.h"
#include "09-final-verdict/verdict.h"
#include "12-speed/vector/block.h"
#include "abgames/commands.h"
#include "io/output.h"
#include "io/program.h"

#include <stdio.h>

static bool add_to_ring(void *ring, const Board *chunk) {
  ring_add_chunk(ring, chunk);
  return true;
}

// A line, padded so that it is copied in one move. Printing one of several
// is then a look-up, with no branch for the processor to guess.
typedef struct {
  char text[7];
  uint8_t size;
} Line;

static inline void print_line(const Line *line) {
  char *text = memcpy(output_room(), line, sizeof *line);
  output_keep(text + line->size);
}

int twos_verdict(const Request *request) {
  static const Line verdicts[] = {{"lose\n", 5}, {"win\n", 4}};
  Input input;
  open_boards(&input, request, VERDICT_LIMIT);
  for (Ring ring = {0}; input_stream(&input, add_to_ring, &ring);
       ring = (Ring){0})
    print_line(&verdicts[ring_winnable(&ring)]);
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
  Board store = {0};
  Tables tables = {.summarise = summarise_quickly};
  for (const Board *board; (board = input_borrow(&input, &store));) {
    Value value;
    need_memory(fast_value(&tables, board, &value));
    print(value.score, value.star);
  }
  tables_free(&tables);
  board_free(&store);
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

// The values of all but long boards are few, so each is spelt only once.
static void print_value(int64_t score, bool star) {
  enum { MOST = 999 }; // "-999*" fits in a Line
  static Line lines[2 * MOST + 1][2];
  if (score < -MOST || score > MOST) {
    output_text(value_name((Value){score, star}).text);
    output_text("\n");
    return;
  }
  Line *line = &lines[score + MOST][star];
  if (line->size == 0)
    line->size = (uint8_t)snprintf(line->text, sizeof line->text, "%.5s\n",
                                   value_name((Value){score, star}).text);
  print_line(line);
}

int abba_solve(const Request *request) {
  return print_values(request, print_winner);
}

int abba_value(const Request *request) {
  return print_values(request, print_value);
}
