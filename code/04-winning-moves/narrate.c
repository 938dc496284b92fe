#include "04-winning-moves/narrate.h"

#include "03-even-split/narrate.h"
#include "io/page.h"
#include "io/program.h"
#include "io/spell.h"

#include <stdio.h>
#include <string.h>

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

// Up to WHOLE_LIST items, with commas between them.
typedef struct {
  size_t count;
  char text[WHOLE_LIST * MOVE_TEXT];
} List;

static void list_add(List *list, size_t first, const char *joint,
                     size_t second) {
  if (list->count == WHOLE_LIST) return;
  snprintf(list->text + strlen(list->text), MOVE_TEXT, "%s%zu%s%zu",
           list->count > 0 ? ", " : "", first, joint, second);
  list->count++;
}

static void list_deletion(void *list, size_t at, size_t length) {
  list_add(list, length, " at ", at + 1);
}

// Only for a board so short that they all fit.
static void narrate_deletions(const Plan *plan) {
  if (plan->board->length / 2 > WHOLE_LIST) return;
  List list = {0};
  play_runs(plan, list_deletion, &list);
  page_say("deleting", "%s", list.text);
}

// Plays the first moves on a copy of the board, and writes them down.
typedef struct {
  Board board;
  size_t most;
  List shown;
} Commentary;

static void comment_on(void *context, Move move) {
  Commentary *story = context;
  if (story->shown.count == story->most) return;
  list_add(&story->shown, move.at + 1, " ", move.count);
  if (!move_is_legal(&story->board, move)) {
    story->most = story->shown.count; // narrate_fault will tell of it
    return;
  }
  char label[MOVE_TEXT];
  snprintf(label, sizeof label, "move %zu", story->shown.count);
  Span letters = {move.at, move.at + move.count};
  page_board(label, &story->board, letters);
  board_delete(&story->board, letters);
}

static void narrate_moves(const Plan *plan, size_t moves) {
  Commentary story = {.most = moves <= WHOLE_LIST ? moves : OPENING};
  need_memory(board_append(&story.board, plan->board));
  play_moves(plan, comment_on, &story);
  page_board("leaving", &story.board, NO_MARK);
  if (story.shown.count == moves)
    page_say("answer", "%zu move%s: %s", moves, moves == 1 ? "" : "s",
             story.shown.text);
  else
    page_say("answer", "%zu moves: %s, and %zu more", moves,
             story.shown.text, moves - story.shown.count);
  board_free(&story.board);
}

// Plays every move on a copy of the board, up to the first illegal one.
typedef struct {
  Board board;
  size_t heard;
  bool refused;
  Move last;
} Referee;

static void referee_move(void *context, Move move) {
  Referee *referee = context;
  if (referee->refused) return;
  referee->heard++;
  referee->last = move;
  referee->refused = !move_is_legal(&referee->board, move);
  if (!referee->refused)
    board_delete(&referee->board, (Span){move.at, move.at + move.count});
}

// The module may be a learner's, so the story must not pass for a win
// unless it is one. Closing up is quadratic, which sets the limit.
static void narrate_fault(const Plan *plan, size_t moves) {
  if (plan->board->length > REFEREED) return;
  Referee referee = {0};
  need_memory(board_append(&referee.board, plan->board));
  play_moves(plan, referee_move, &referee);
  size_t left = referee.board.length;
  if (referee.refused)
    page_say("WRONG", "move_is_legal refuses move %zu, which is %zu %zu",
             referee.heard, referee.last.at + 1, referee.last.count);
  else if (left > 0)
    page_say("WRONG", "play_moves leaves %zu letter%s on the board", left,
             left == 1 ? "" : "s");
  else if (referee.heard != moves)
    page_say("WRONG", "count_moves says %zu, but play_moves makes %zu",
             moves, referee.heard);
  board_free(&referee.board);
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
  narrate_deletions(&plan);
  size_t moves = count_moves(&plan);
  narrate_moves(&plan, moves);
  narrate_fault(&plan, moves);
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
    printf("%s ", spell_small(small).text);
    Plan plan = make_plan(&board, split);
    play_moves(&plan, print_table_move, &(bool){false});
    putchar('\n');
  }
}
