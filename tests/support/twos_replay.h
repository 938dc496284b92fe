// Plays a plan's moves by chapter 0's rules, on boards of any length.
#ifndef SUPPORT_TWOS_REPLAY_H
#define SUPPORT_TWOS_REPLAY_H

#include "04-winning-moves/moves.h"
#include "support/twos_cuts.h"

#include <stdio.h>
#include <string.h>

// The board in two pieces, so that a move near the last one is cheap.
typedef struct {
  Board front, back; // `back` holds its letters in reverse
  size_t moves;
} Replay;

static inline void pass_letter(Board *from, Board *to) {
  expect_memory(board_push(to, board_letter(from, from->length - 1)));
  board_delete(from, (Span){from->length - 1, from->length});
}

// Makes the front piece `length` letters long, or as long as it can be.
static inline void replay_seek(Replay *replay, size_t length) {
  while (replay->front.length > length)
    pass_letter(&replay->front, &replay->back);
  while (replay->front.length < length && replay->back.length > 0)
    pass_letter(&replay->back, &replay->front);
}

static inline Replay replay_start(const Board *board) {
  Replay replay = {0};
  expect_memory(board_append(&replay.front, board));
  return replay;
}

// A MoveSink.
static inline void replay_move(void *context, Move move) {
  Replay *replay = context;
  replay->moves++;
  replay_seek(replay, move.at + move.count);
  expect(move_is_legal(&replay->front, move),
         "move %zu: expected a legal move, got {at %zu, count %zu}",
         replay->moves, move.at, move.count);
  board_delete(&replay->front, (Span){move.at, move.at + move.count});
}

// Fails unless the board is empty by now.
static inline void replay_finish(Replay *replay) {
  expect_equal("letters left at the end", 0,
               replay->front.length + replay->back.length);
  board_free(&replay->front);
  board_free(&replay->back);
}

// False if the board is lost.
static inline bool plan_for(const Board *board, Plan *plan) {
  Split split = split_of(board);
  if (split.winnable) *plan = make_plan(board, split);
  return split.winnable;
}

typedef struct {
  char text[256];
  size_t used;
} MoveList;

static inline void list_move(void *context, Move move) {
  MoveList *list = context;
  expect(list->used < 200, "expected a short list, got %s...", list->text);
  list->used +=
      (size_t)snprintf(list->text + list->used, 50, "%s%zu %zu",
                       list->used ? ", " : "", move.at + 1, move.count);
}

static inline void expect_moves(const char *expected, const Plan *plan) {
  MoveList list = {0};
  play_moves(plan, list_move, &list);
  expect(strcmp(expected, list.text) == 0, "moves: expected %s, got %s",
         expected, list.used ? list.text : "none");
}

#endif
