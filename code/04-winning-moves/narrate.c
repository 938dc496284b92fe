#include "04-winning-moves/narrate.h"

#include "03-even-split/narrate.h"
#include "io/page.h"
#include "io/program.h"

#include <stdio.h>

// A list of up to WHOLE_LIST moves is shown whole; of others, the opening.
enum { WHOLE_LIST = 20, OPENING = 5, MOVE_TEXT = 32 };

static void narrate_pivots(const char *label, Part part, size_t skipped) {
  size_t left = skipped + part.left.run + 1;
  size_t right = skipped + part.right.run + 1;
  size_t shifts = part.runs / 2 - part.left.run;
  if (shifts == 0)
    page_say(label, "run %zu, a long middle: %zu deletion%s", left,
             part.left.run + 1, part.left.run == 0 ? "" : "s");
  else
    page_say(label, "run %zu: %zu deletion%s; then run %zu: %zu deletion%s",
             right, shifts, shifts == 1 ? "" : "s", left, part.left.run + 1,
             part.left.run == 0 ? "" : "s");
}

// Plays the first moves on a copy of the board, and writes them down.
typedef struct {
  Board board;
  size_t shown, most;
  char list[WHOLE_LIST * MOVE_TEXT];
  size_t used;
} Commentary;

static void comment_on(void *context, Move move) {
  Commentary *story = context;
  if (story->shown == story->most) return;
  char label[MOVE_TEXT];
  snprintf(label, sizeof label, "move %zu", ++story->shown);
  Span letters = {move.at, move.at + move.count};
  page_board(label, &story->board, letters);
  board_delete(&story->board, letters);
  story->used +=
      (size_t)snprintf(story->list + story->used, MOVE_TEXT, "%s%zu %zu",
                       story->used ? ", " : "", move.at + 1, move.count);
}

static void narrate_moves(const Plan *plan) {
  size_t moves = count_moves(plan);
  Commentary story = {.most = moves <= WHOLE_LIST ? moves : OPENING};
  need_memory(board_append(&story.board, plan->board));
  play_moves(plan, comment_on, &story);
  page_board("leaving", &story.board, NO_MARK);
  if (story.shown == moves)
    page_say("answer", "%zu move%s: %s", moves, moves == 1 ? "" : "s",
             story.list);
  else
    page_say("answer", "%zu moves: %s, and %zu more", moves, story.list,
             moves - story.shown);
  board_free(&story.board);
}

void explain_twos(const Board *board) {
  Split split = narrate_split(board);
  if (!split.winnable) {
    page_say("answer", "-1");
    return;
  }
  Plan plan = make_plan(board, split);
  if (plan.second.runs > 0)
    narrate_pivots("pivots", plan.second, split.cut);
  narrate_pivots(plan.second.runs > 0 ? "" : "pivots", plan.first, 0);
  narrate_moves(&plan);
}

static void print_table_move(void *printed, Move move) {
  printf("%s %zu %zu", *(bool *)printed ? "," : "", move.at + 1,
         move.count);
  *(bool *)printed = true;
}

void table_of_moves(size_t size) {
  for (uint64_t rank = 0; rank < boards_of_length(size); rank++) {
    Small small = small_by_rank(size, rank);
    Board board = small_as_board(&small);
    Split split;
    need_memory(split_board(&board, &split));
    if (!split.winnable) continue;
    for (size_t at = 0; at < size; at++)
      putchar(letter_name(small_letter(small, at)));
    putchar(' ');
    Plan plan = make_plan(&board, split);
    play_moves(&plan, print_table_move, &(bool){false});
    putchar('\n');
  }
}
