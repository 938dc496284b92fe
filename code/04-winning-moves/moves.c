#include "04-winning-moves/moves.h"

#include "base/cursor.h"

// Goes to the middle run of the part that starts at position `start`,
// and from there outwards, past the short runs on each side.
static Part find_pivots(const Board *board, size_t start, size_t runs) {
  Pivot middle = {runs / 2, runs_beyond(board, start, runs / 2)};
  Part part = {runs, middle, middle};
  Cursor right = facing_right(board, middle.at);
  for (; hop_right(&right) - part.right.at < 2; part.right.run++)
    part.right.at++;
  Cursor left = facing_left(board, middle.at);
  size_t end = runs_beyond(board, middle.at, 1);
  for (; end - part.left.at < 2; part.left.run--) {
    end = part.left.at;
    part.left.at = hop_left(&left);
  }
  return part;
}

Plan make_plan(const Board *board, Split split) {
  Plan plan = {.board = board, .first = find_pivots(board, 0, split.cut)};
  if (split.cut == split.runs) return plan;
  size_t start = runs_beyond(board, 0, split.cut);
  plan.second = find_pivots(board, start, split.runs - split.cut);
  return plan;
}

// Who is playing on which board.
typedef struct {
  const Board *board;
  RunSink *sink;
  void *context;
} Play;

// How far deleting has reached in the original board, and how many of the
// letters between those edges are gone.
typedef struct {
  size_t begin, end, gone;
} Hole;

static Hole open_hole(Play play, Pivot pivot) {
  size_t end = runs_beyond(play.board, pivot.at, 1);
  play.sink(play.context, pivot.at, end - pivot.at);
  return (Hole){pivot.at, end, end - pivot.at};
}

// The runs on the two sides of a hole have joined. Deletes them, and so
// on, `times` times. No letter left of the hole has moved.
static Hole widen(Play play, Hole hole, size_t times) {
  Cursor left = facing_left(play.board, hole.begin);
  Cursor right = facing_right(play.board, hole.end);
  while (times-- > 0) {
    hole.begin = hop_left(&left);
    hole.end = hop_right(&right);
    play.sink(play.context, hole.begin, hole.end - hole.begin - hole.gone);
    hole.gone = hole.end - hole.begin;
  }
  return hole;
}

static void play_part(Play play, Part part) {
  size_t shifts = part.runs / 2 - part.left.run;
  if (shifts == 0) {
    widen(play, open_hole(play, part.left), part.left.run);
    return;
  }
  // Delete at the right pivot until the left one is the middle run.
  Hole first = widen(play, open_hole(play, part.right), shifts - 1);
  // Delete at the left pivot until one run is left between the holes.
  size_t between = part.right.run - shifts - part.left.run - 1;
  Hole second = widen(play, open_hole(play, part.left), between);
  // That run goes on beyond the first hole, so the holes now act as one.
  Hole both = {second.begin, first.end, second.gone + first.gone};
  widen(play, both, part.left.run - between);
}

void play_runs(const Plan *plan, RunSink *sink, void *context) {
  Play play = {plan->board, sink, context};
  // Right to left, so that the first part's positions stay as they are.
  if (plan->second.runs > 0) play_part(play, plan->second);
  play_part(play, plan->first);
}

size_t next_bite(size_t length) {
  return length == 2 || length == 4 ? 2 : 3;
}

typedef struct {
  MoveSink *sink;
  void *context;
} Listener;

static void bite_run(void *context, size_t at, size_t length) {
  const Listener *listener = context;
  for (; length > 0; length -= next_bite(length))
    listener->sink(listener->context, (Move){at, next_bite(length)});
}

void play_moves(const Plan *plan, MoveSink *sink, void *context) {
  play_runs(plan, bite_run, &(Listener){sink, context});
}

static void count_bites(void *total, size_t at, size_t length) {
  (void)at;
  *(size_t *)total += (length + 2) / 3;
}

// Asks the compiler to inline every call in a function, callbacks too.
#define FLATTEN __attribute__((flatten))

FLATTEN size_t count_moves(const Plan *plan) {
  size_t total = 0;
  play_runs(plan, count_bites, &total);
  return total;
}
