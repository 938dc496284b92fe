// The methods of chapters 7 to 9, watched step by step.
#include "06-ab-vs-ba/names.h"
#include "07-star-reduction/stars.h"
#include "08-global-subtraction/subtraction.h"
#include "09-final-verdict/verdict.h"
#include "bridge.h"
#include "json.h"

#include <stdlib.h>

// The loop works on runs, but the figure shows which letters go. So the
// watcher keeps the letters, and makes sure that they stay in step.
typedef struct {
  Small board;
  Value taken;
} Trace;

static Runs runs_of(Small small) {
  Runs runs;
  Board board = small_as_board(&small);
  insist(runs_init(&runs, &board));
  return runs;
}

// Writes a step that deletes letter i if bit i of `gone` is 1.
static void take_step(Trace *trace, const char *kind, uint64_t gone,
                      Value taken) {
  json_object(NULL);
  json_text("kind", kind);
  json_small("before", trace->board);
  json_array("gone");
  for (size_t at = trace->board.length; at-- > 0;)
    if (gone >> at & 1) {
      json_size(NULL, at);
      trace->board = small_delete(trace->board, at, 1);
    }
  json_close();
  json_small("after", trace->board);
  json_number("gain", taken.score - trace->taken.score);
  json_value("taken", taken);
  json_close();
  trace->taken = taken;
}

// The last two of the fewest opening letters in which reduce_stars finds
// a zigzag; or none.
static uint64_t first_zigzag(Small board) {
  for (size_t end = 2; end <= board.length; end++) {
    Runs runs = runs_of((Small){board.bits & low_bits(end), end});
    size_t zigzags = reduce_stars(&runs);
    runs_free(&runs);
    if (zigzags > 0) return (uint64_t)3 << (end - 2);
  }
  return 0;
}

// The `depth` letters on each side of every boundary.
static uint64_t around_boundaries(Small board, size_t depth) {
  Runs runs = runs_of(board);
  uint64_t letters = 0;
  for (size_t run = 0, at = 0; run + 1 < runs.count; run++) {
    at += runs.lengths[run];
    letters |= low_bits(2 * depth) << (at - depth);
  }
  runs_free(&runs);
  return letters;
}

static void insist_in_step(const Trace *trace, const Runs *runs) {
  Runs mine = runs_of(trace->board);
  insist(mine.count == runs->count);
  for (size_t run = 0; run < mine.count; run++)
    insist(mine.lengths[run] == runs->lengths[run] &&
           mine.first == runs->first);
  runs_free(&mine);
}

static void watch(void *context, Step step, const Runs *runs, Value taken) {
  Trace *trace = context;
  if (step == STAR_REDUCTION)
    for (uint64_t pair; (pair = first_zigzag(trace->board)) != 0;)
      take_step(trace, "zigzag", pair,
                (Value){taken.score, !trace->taken.star});
  if (step == GLOBAL_SUBTRACTION)
    take_step(trace, "subtraction", around_boundaries(trace->board, 1),
              taken);
  if (step != FINISH) insist_in_step(trace, runs);
  else if (finishing_score(runs) != 0) {
    size_t pairs = (size_t)llabs(finishing_score(runs));
    take_step(trace, "finish", around_boundaries(trace->board, pairs),
              taken);
  }
}

// Does what the chapter's stage does, and returns the value taken off.
static Value reduce_as_in(int chapter, Runs *runs, Trace *trace) {
  if (chapter >= 9) return reduce_runs(runs, watch, trace);
  Value taken = {0, reduce_stars(runs) % 2 == 1};
  watch(trace, STAR_REDUCTION, runs, taken);
  if (chapter == 8 && runs->count > 1) {
    taken.score = subtract_globally(runs);
    watch(trace, GLOBAL_SUBTRACTION, runs, taken);
  }
  return taken;
}

const char *ask_reduce(int chapter) {
  Trace trace = {asked_board(), {0, false}};
  Runs runs = runs_of(trace.board);
  json_begin();
  json_array("steps");
  Value value = reduce_as_in(chapter, &runs, &trace);
  json_close();
  json_value("value", value);
  if (chapter >= 9 || runs.count <= 1)
    json_text("winner", player_name(value_wins(value, ABEL) ? ABEL : BART));
  runs_free(&runs);
  return json_end();
}
