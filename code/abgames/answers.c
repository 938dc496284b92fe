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

static inline bool ring_verdict(const Board *board) {
  Ring ring = {0};
  ring_add_chunk(&ring, board);
  return ring_winnable(&ring);
}

// A long file of tiny boards must repeat them, so each is judged once.
static inline bool usual_verdict(const Board *board) {
  static uint8_t known[PIECES]; // by small_key: 1 + the verdict, or 0
  if (board->length >= PIECE) return ring_verdict(board);
  uint8_t *entry = &known[small_key(small_from_board(board))];
  if (*entry == 0) *entry = 1 + ring_verdict(board);
  return *entry - 1;
}

// A board that isn't usual may be too long to store, so it is streamed.
static bool read_verdict(Input *input, bool *winnable) {
  const Board *usual = reader_usual(&input->reader);
  Ring ring = {0};
  if (!usual && !input_stream(input, add_to_ring, &ring)) return false;
  *winnable = usual ? usual_verdict(usual) : ring_winnable(&ring);
  return true;
}

// With every call inlined, a short board's ring never leaves the registers.
__attribute__((flatten)) int twos_verdict(const Request *request) {
  static const Line verdicts[] = {{"lose\n", 5}, {"win\n", 4}};
  Input input;
  open_boards(&input, request, VERDICT_LIMIT);
  for (bool winnable; read_verdict(&input, &winnable);)
    print_line(&verdicts[winnable]);
  return 0;
}

// What a command says about a value.
typedef ValueName Namer(Value value);

enum { MOST = 999 }; // "-999*" fits in a Line

// The values of all but long boards are few, so each is spelt only once,
// and kept in `lines`.
static inline void print_name(Line lines[][2], Namer *name, int64_t score,
                              bool star) {
  if (score < -MOST || score > MOST) {
    output_text(name((Value){score, star}).text);
    output_text("\n");
    return;
  }
  Line *line = &lines[score + MOST][star];
  if (line->size == 0)
    line->size = (uint8_t)snprintf(line->text, sizeof line->text, "%.5s\n",
                                   name((Value){score, star}).text);
  print_line(line);
}

static int print_values(const Request *request, Namer *name) {
  Input input;
  open_boards(&input, request, VERDICT_LIMIT);
  Board store = {0};
  Line lines[2 * MOST + 1][2] = {0};
  Tables tables = {.summarise = summarise_quickly};
  for (const Board *board; (board = input_borrow(&input, &store));) {
    Value value;
    need_memory(fast_value(&tables, board, &value));
    // The fields travel apart. Loading the whole struct just after its
    // one-byte star was stored would stall the processor on every board.
    print_name(lines, name, value.score, value.star);
  }
  tables_free(&tables);
  board_free(&store);
  return 0;
}

static ValueName winner_name(Value value) {
  ValueName name;
  snprintf(name.text, sizeof name.text, "%s",
           player_name(value_wins(value, ABEL) ? ABEL : BART));
  return name;
}

int abba_solve(const Request *request) {
  return print_values(request, winner_name);
}

int abba_value(const Request *request) {
  return print_values(request, value_name);
}
