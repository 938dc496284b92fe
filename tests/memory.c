// Every allocation in the modules fails in its turn. The sources that
// allocate are compiled into this suite, with an allocator that can refuse.
#include "09-final-verdict/verdict.h"
#include "io/reader.h"
#include "support/harness.h"

#include <stdlib.h>
#include <string.h>

static struct {
  size_t asked;   // how many requests there have been
  size_t refused; // the one to refuse, counting from 1; or 0
  size_t held;    // how many blocks are yet to be freed
} heap;

static bool refuses(void) { return ++heap.asked == heap.refused; }

// ISO C lets a request for no bytes give NULL, so here it does.
static void *frail_calloc(size_t count, size_t size) {
  void *block = refuses() || count == 0 ? NULL : calloc(count, size);
  heap.held += block != NULL;
  return block;
}

static void *frail_realloc(void *old, size_t size) {
  bool is_new = old == NULL;
  void *block = refuses() ? NULL : realloc(old, size);
  heap.held += block != NULL && is_new;
  return block;
}

static void frail_free(void *block) {
  heap.held -= block != NULL;
  free(block);
}

#define malloc(size) frail_realloc(NULL, size)
#define calloc frail_calloc
#define realloc frail_realloc
#define free frail_free

// The Makefile leaves these files' objects out of this suite.
// NOLINTBEGIN(bugprone-suspicious-include)
#include "01-run-compression/runs.c"
#include "03-even-split/split.c"
#include "12-speed/speed.c"
#include "base/board.c"
#include "base/memo.c"
#include "judge/survivors.c"
// NOLINTEND(bugprone-suspicious-include)

// Calls one function, and returns what it says. After a failure it frees
// only what the function's contract leaves to the caller.
typedef bool Attempt(const Board *board);

// Refuses the first request, then the second, and so on, until the
// attempt gets by without meeting a refusal.
static void starve(const char *name, Attempt *attempt, size_t length) {
  Board board = {0};
  for (size_t at = 0; at < length; at++)
    expect_memory(board_push(&board, at % 3 == 0 ? A : B));
  size_t held = heap.held;
  heap.refused = 0;
  do {
    heap.asked = 0;
    heap.refused++;
    note_case(length, "%s, with request %zu refused", name, heap.refused);
    bool succeeded = attempt(&board);
    expect_bool("result", heap.asked < heap.refused, succeeded);
    expect_equal("blocks not freed", 0, heap.held - held);
  } while (heap.asked >= heap.refused);
  expect(heap.refused > 1, "expected a request for memory, got none");
  heap.refused = 0;
  board_free(&board);
}

#define STARVE(attempt, length) starve(#attempt, attempt, length)

// ---- The base

static bool try_board_push(const Board *board) {
  Board copy = {0};
  size_t at = 0;
  while (at < board->length && board_push(&copy, board_letter(board, at)))
    at++;
  expect_equal("letters kept", at, copy.length);
  board_free(&copy);
  return at == board->length;
}

static bool try_board_spell(const Board *board) {
  (void)board;
  Board spelt = {0};
  if (!board_spell(&spelt, "ABBA")) return false;
  board_free(&spelt);
  return true;
}

static bool try_reader_board(const Board *board) {
  (void)board;
  static Reader reader;
  Text text = {"ABBA", 4};
  reader_init(&reader, text_source(&text),
              (Grammar){TWOS, false, 4, pack_bytes});
  Board letters = {0};
  bool whole = reader_board(&reader, &letters);
  const char *cause = whole ? "" : "out of memory for this board";
  expect(strcmp(cause, reader.scanner.fault) == 0,
         "expected \"%s\", got \"%s\"", cause, reader.scanner.fault);
  board_free(&letters);
  return whole;
}

static bool try_memo_init(const Board *board) {
  (void)board;
  Memo memo;
  if (!memo_init(&memo)) return false;
  memo_free(&memo);
  return true;
}

START_TEST(the_base_runs_out_cleanly) {
  STARVE(try_board_push, 200);
  STARVE(try_board_spell, 0);
  STARVE(try_reader_board, 0);
  STARVE(try_memo_init, 0);
}
END_TEST

// ---- The chapters, and the checker

static bool try_runs_init(const Board *board) {
  Runs runs;
  if (!runs_init(&runs, board)) return false;
  runs_free(&runs);
  return true;
}

static bool try_flags_init(const Board *board) {
  Flags flags;
  if (!flags_init(&flags, board)) return false;
  flags_free(&flags);
  return true;
}

static bool try_table_winnable(const Board *board) {
  bool winnable;
  Flags flags = {(bool[]){true}, board->length > 0};
  return table_winnable(&flags, &winnable);
}

static bool try_find_split(const Board *board) {
  (void)board;
  return find_split(&(Flags){(bool[]){true, false}, 2}, &(Split){0});
}

static bool try_split_board(const Board *board) {
  return split_board(board, &(Split){0});
}

static bool try_reduce_board(const Board *board) {
  return reduce_board(board, &(Value){0});
}

static bool try_summarise_pieces(const Board *board) {
  (void)board;
  Summary *pieces = summarise_pieces();
  if (!pieces) return false;
  free(pieces);
  return true;
}

// The tables are the caller's to free, whatever the result.
static bool try_fast_value(const Board *board) {
  Tables tables = {.summarise = summarise_block};
  bool enough_memory = fast_value(&tables, board, &(Value){0});
  tables_free(&tables);
  return enough_memory;
}

static bool try_survivors_init(const Board *board) {
  Survivors survivors;
  if (!survivors_init(&survivors, board)) return false;
  survivors_free(&survivors);
  return true;
}

START_TEST(twos_and_threes_runs_out_cleanly) {
  STARVE(try_runs_init, 9);
  STARVE(try_flags_init, 0);
  STARVE(try_flags_init, 9);
  STARVE(try_table_winnable, 0);
  STARVE(try_table_winnable, 1);
  STARVE(try_find_split, 0);
  STARVE(try_split_board, 9);
  STARVE(try_survivors_init, 9);
}
END_TEST

START_TEST(ab_vs_ba_runs_out_cleanly) {
  STARVE(try_reduce_board, 9);
  STARVE(try_summarise_pieces, 0);
  STARVE(try_fast_value, PIECE - 1);
  STARVE(try_fast_value, PIECE);
  STARVE(try_fast_value, PIECE + 1);
  STARVE(try_fast_value, BLOCK);
}
END_TEST

void add_tests(Suite *suite) {
  add_test(suite, the_base_runs_out_cleanly);
  add_test(suite, twos_and_threes_runs_out_cleanly);
  add_test(suite, ab_vs_ba_runs_out_cleanly);
}
