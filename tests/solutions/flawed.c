// A judge's program with one plausible flaw, for `stress` to find.
// Usage: flawed twos|abba FLAW. The flaw "none" gives a right solution.
#include "04-winning-moves/moves.h"
#include "07-star-reduction/stars.h"
#include "08-global-subtraction/subtraction.h"
#include "09-final-verdict/verdict.h"
#include "io/input.h"
#include "io/program.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>

static const char *flaw;

static bool has(const char *name) { return strcmp(flaw, name) == 0; }

static void print_move(void *context, Move move) {
  (void)context;
  printf("%zu %zu\n", move.at + !has("from-zero"), move.count);
}

static void print_whole_run(void *context, size_t at, size_t length) {
  print_move(context, (Move){at, length});
}

static bool has_long_end(const Board *board) {
  size_t n = board->length;
  return board_letter(board, 0) == board_letter(board, 1) ||
         board_letter(board, n - 1) == board_letter(board, n - 2);
}

static void solve_greedily(Board *board) {
  Move moves[64];
  size_t count = 0;
  for (size_t at = 0; at < board->length && count < 64;) {
    Move move = {at, move_is_legal(board, (Move){at, 3}) &&
                             !move_is_legal(board, (Move){at + 2, 2})
                         ? 3
                         : 2};
    at++;
    if (!move_is_legal(board, move)) continue;
    board_delete(board, (Span){move.at, move.at + move.count});
    moves[count++] = move;
    at = 0;
  }
  printf("%d\n", board->length > 0 ? -1 : (int)count);
  for (size_t i = 0; i < count && board->length == 0; i++)
    print_move(NULL, moves[i]);
}

static void solve_twos(Board *board) {
  Split split;
  need_memory(split_board(board, &split));
  if (has("outer-cuts") && split.runs % 2 == 0 && split.winnable)
    split.winnable = has_long_end(board);
  if (has("greedy")) solve_greedily(board);
  else if (!split.winnable) puts("-1");
  else {
    Plan plan = make_plan(board, split);
    printf("%zu\n", count_moves(&plan));
    if (has("whole-runs")) play_runs(&plan, print_whole_run, NULL);
    else play_moves(&plan, print_move, NULL);
  }
}

static Value flawed_value(Runs *runs) {
  if (has("count-pairs")) return (Value){boundary_balance(runs), false};
  size_t stars = 0;
  while (has("local") && (stars += reduce_stars(runs), runs->count > 2))
    subtract_locally(runs, 1);
  Value value = reduce_runs(runs, NULL, NULL);
  value.star ^= stars % 2;
  return value;
}

static void solve_abba(Board *board) {
  static bool last_star;
  Runs runs;
  need_memory(runs_init(&runs, board));
  Value value = flawed_value(&runs);
  runs_free(&runs);
  if (has("stale-star")) last_star = value.star ^= last_star;
  puts(value_wins(value, ABEL) ? "Abel" : "Bart");
}

int main(int argc, char **argv) {
  if (argc != 3) die("usage: flawed twos|abba FLAW");
  Game game = strcmp(argv[1], "twos") == 0 ? TWOS : ABBA;
  flaw = argv[2];
  Input input;
  input_open(&input, argv + argc, NULL,
             (Grammar){game, false, MOVES_LIMIT, pack_bytes});
  Board board = {0};
  while (input_board(&input, &board)) {
    if (has("small-array") && board.length > 250) raise(SIGKILL);
    (game == TWOS ? solve_twos : solve_abba)(&board);
  }
  board_free(&board);
  return 0;
}
