#include "support/measure.h"
#include "06-ab-vs-ba/rows.h"

// A board beside its twin is lost, so every first move must be tried.
static Row twins(size_t letters) {
  Small board = small_from_text("AABABBABAABBABA");
  board = small_delete(board, letters / 2, board.length - letters / 2);
  Small twin = {board.bits ^ low_bits(board.length), board.length};
  return row_with(row_with((Row){0}, board), twin);
}

static uint64_t without_memo(const void *row) {
  return search_wins(*(const Row *)row, ABEL, NULL);
}

// A used memo would know the answer, so making a blank one is timed too.
static uint64_t with_memo(const void *row) {
  Memo memo;
  need_memory(memo_init(&memo));
  bool wins = search_wins(*(const Row *)row, ABEL, &memo);
  memo_free(&memo);
  return wins;
}

static void time_twins(const char *series, Work *work) {
  for (size_t letters = 6; letters <= ROW_LIMIT; letters += 4) {
    Row row = twins(letters);
    time_row(series, letters, work, &row);
  }
}

static void runtime(void) {
  time_twins("no memo", without_memo);
  time_twins("memo", with_memo);
}

enum { LONGEST = 18 };

// How many boards of one length there are of each kind, indexed by
// whether Abel wins when he starts, and whether Bart does when he starts.
typedef struct {
  uint64_t boards[2][2];
} Kinds;

static Kinds count_kinds(size_t length, Memo *memo) {
  Kinds kinds = {0};
  for (uint64_t bits = 0; bits < boards_of_length(length); bits++) {
    Row row = row_with((Row){0}, (Small){bits, length});
    bool abel = search_wins(row, ABEL, memo);
    kinds.boards[abel][search_wins(row, BART, memo)]++;
  }
  return kinds;
}

static void win_rate(void) {
  Memo memo;
  need_memory(memo_init(&memo));
  Kinds of[LONGEST + 1];
  size_t most = all_rows() ? LONGEST : 12;
  for (size_t n = 1; n <= most; n++) of[n] = count_kinds(n, &memo);
  for (size_t n = 1; n <= most; n++)
    exact_row("Abel wins going first", n,
              of[n].boards[1][0] + of[n].boards[1][1], boards_of_length(n));
  for (size_t n = 1; n <= most; n++)
    exact_row("starter wins", n, of[n].boards[1][1], boards_of_length(n));
  for (size_t n = 1; n <= most; n++)
    exact_row("starter loses", n, of[n].boards[0][0], boards_of_length(n));
  memo_free(&memo);
}

int main(int argc, char **argv) {
  return measure_main(argc, argv, runtime, win_rate);
}
