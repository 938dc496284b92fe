// The commands that read boards and print an answer for each.
#include "04-winning-moves/moves.h"
#include "05-ring/ring.h"
#include "06-ab-vs-ba/narrate.h"
#include "11-perfect-play/perfect.h"
#include "abgames/commands.h"
#include "base/output.h"
#include "base/program.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

void open_boards(Input *input, const Request *request, size_t limit) {
  const char *path = request->options[INPUT];
  if (!path && request->operand_count == 0 && isatty(STDIN_FILENO))
    fputs("Type boards, one a line. Ctrl-D ends.\n", stderr);
  Grammar grammar = {request->game, false, limit, pack_bytes};
  input_open(input, request->operands, path, grammar);
}

static int answer_each(const Request *request, size_t limit,
                       void (*answer)(const Board *board)) {
  Input input;
  open_boards(&input, request, limit);
  Board board = {0};
  while (input_board(&input, &board)) answer(&board);
  board_free(&board);
  return 0;
}

static void print_move(void *context, Move move) {
  (void)context;
  printf("%zu %zu\n", move.at + 1, move.count);
}

static void print_moves(const Board *board) {
  Split split;
  need_memory(split_board(board, &split));
  if (!split.winnable) {
    puts("-1");
    return;
  }
  Plan plan = make_plan(board, split);
  printf("%zu\n", count_moves(&plan));
  play_moves(&plan, print_move, NULL);
}

static void print_verdict(const Board *board) {
  Ring ring = ring_of(board);
  puts(ring_winnable(&ring) ? "win" : "lose");
}

static void print_winner(const Board *board) {
  puts(player_name(value_wins(records_value(board), ABEL) ? ABEL : BART));
}

static void print_value(const Board *board) {
  puts(value_name(records_value(board)).text);
}

int twos_solve(const Request *request) {
  return answer_each(request, MOVES_LIMIT, print_moves);
}

int twos_verdict(const Request *request) {
  return answer_each(request, VERDICT_LIMIT, print_verdict);
}

int abba_solve(const Request *request) {
  return answer_each(request, VERDICT_LIMIT, print_winner);
}

int abba_value(const Request *request) {
  return answer_each(request, VERDICT_LIMIT, print_value);
}
