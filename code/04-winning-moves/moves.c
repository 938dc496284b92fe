#include "04-winning-moves/moves.h"

// Where the run that holds the letter at `at` begins.
static size_t run_begin(const Board *board, size_t at) {
  Letter letter = board_letter(board, at);
  while (at > 0 && board_letter(board, at - 1) == letter) at--;
  return at;
}

// Where that run ends: the position just after its last letter.
static size_t run_end(const Board *board, size_t at) {
  Letter letter = board_letter(board, at);
  while (at < board->length && board_letter(board, at) == letter) at++;
  return at;
}

// The part has `runs` runs, and its first letter is at `at`.
static Part find_pivots(const Board *board, size_t at, size_t runs) {
  Part part = {.runs = runs};
  size_t middle = runs / 2;
  for (size_t run = 0; run < runs; run++) {
    size_t end = run_end(board, at);
    bool is_long = end - at >= 2;
    if (is_long && run <= middle) part.left = (Pivot){run, at};
    if (is_long && run >= middle) {
      part.right = (Pivot){run, at};
      break;
    }
    at = end;
  }
  return part;
}

Plan make_plan(const Board *board, Split split) {
  NEEDS(split.winnable);
  size_t at = 0;
  for (size_t run = 0; run < split.cut; run++) at = run_end(board, at);
  return (Plan){board, find_pivots(board, 0, split.cut),
                find_pivots(board, at, split.runs - split.cut)};
}

// How far deleting has reached in the original board, and how many of the
// letters from `begin` up to `end` are gone.
typedef struct {
  size_t begin, end, gone;
} Hole;

// An empty hole, between the pivot's first two letters.
static Hole hole_in(Pivot pivot) {
  return (Hole){pivot.at + 1, pivot.at + 1, 0};
}

// Deletes the run that lies across the hole, `times` times over.
static Hole widen(const Board *board, Hole hole, size_t times,
                  RunSink *sink, void *context) {
  for (size_t i = 0; i < times; i++) {
    hole.begin = run_begin(board, hole.begin - 1);
    hole.end = run_end(board, hole.end);
    size_t width = hole.end - hole.begin;
    sink(context, hole.begin, width - hole.gone);
    hole.gone = width;
  }
  return hole;
}

static void play_part(const Board *board, Part part, RunSink *sink,
                      void *context) {
  if (part.runs == 0) return;
  size_t shifts = part.runs / 2 - part.left.run;
  size_t bridge = part.right.run - shifts;
  size_t between = bridge - part.left.run;
  Hole right = widen(board, hole_in(part.right), shifts, sink, context);
  Hole left = widen(board, hole_in(part.left), between, sink, context);
  Hole both = {left.begin, right.end, left.gone + right.gone};
  widen(board, both, part.left.run + 1 - between, sink, context);
}

void play_runs(const Plan *plan, RunSink *sink, void *context) {
  play_part(plan->board, plan->second, sink, context);
  play_part(plan->board, plan->first, sink, context);
}

size_t next_bite(size_t length) {
  NEEDS(length >= 2);
  return length == 2 || length == 4 ? 2 : 3;
}

// Whoever is waiting to hear the moves.
typedef struct {
  MoveSink *sink;
  void *context;
} Listener;

static void bite_run(void *context, size_t at, size_t length) {
  const Listener *listener = context;
  while (length > 0) {
    Move move = {at, next_bite(length)};
    listener->sink(listener->context, move);
    length -= move.count;
  }
}

void play_moves(const Plan *plan, MoveSink *sink, void *context) {
  Listener listener = {sink, context};
  play_runs(plan, bite_run, &listener);
}

static void count_one(void *total, Move move) {
  (void)move;
  *(size_t *)total += 1;
}

size_t count_moves(const Plan *plan) {
  size_t total = 0;
  play_moves(plan, count_one, &total);
  return total;
}
