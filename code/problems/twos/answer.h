// The right parts of a submission for Twos and Threes.
#ifndef PROBLEMS_TWOS_ANSWER_H
#define PROBLEMS_TWOS_ANSWER_H

#include "04-winning-moves/moves.h"
#include "problems/contestant.h"

static inline void print_move(void *context, Move move) {
  (void)context;
  printf("%zu %zu\n", move.at + 1, move.count);
}

// If the board is lost, says so, and ends the program.
static inline Plan plan_or_give_up(const Board *board) {
  Split split;
  or_crash(split_board(board, &split));
  if (split.winnable) return make_plan(board, split);
  puts("-1");
  exit(0);
}

// Prints K, and has `print` print each move.
static inline int answer_by(MoveSink *print, const Board *board) {
  Plan plan = plan_or_give_up(board);
  printf("%zu\n", count_moves(&plan));
  play_moves(&plan, print, NULL);
  return 0;
}

// A list of moves that is printed once it is whole.
typedef struct {
  size_t count;
  Move moves[1000000];
} List;

static inline void list_move(void *list, Move move) {
  List *moves = list;
  moves->moves[moves->count++] = move;
}

static inline int print_list(const List *list) {
  printf("%zu\n", list->count);
  for (size_t i = 0; i < list->count; i++) print_move(NULL, list->moves[i]);
  return 0;
}

// Has `bite` put the moves for each deleted run on the List it is given.
static inline int answer_by_runs(RunSink *bite) {
  static List list;
  Plan plan = plan_or_give_up(read_board());
  play_runs(&plan, bite, &list);
  return print_list(&list);
}

// Answers as `believes` says. If it calls a lost board winnable, there are
// no moves to be had, and the list is empty.
static inline int answer_as(bool believes(const Flags *)) {
  Board *board = read_board();
  Flags flags;
  Split split;
  or_crash(flags_init(&flags, board) && find_split(&flags, &split));
  bool winnable = believes(&flags);
  flags_free(&flags);
  if (winnable && split.winnable) return answer_by(print_move, board);
  puts(winnable ? "0" : "-1");
  return 0;
}

#endif
