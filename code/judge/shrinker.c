#include "judge/shrinker.h"

#include "base/clock.h"

// In place of a board's number: what is dropped is whole cases.
static const size_t CASES = SIZE_MAX;

static bool has_time(Shrinker shrinker) {
  return clock_seconds() < shrinker.deadline;
}

static size_t size_of(const Trial *trial, size_t target) {
  return target == CASES ? trial->count : trial->boards[target].length;
}

// Drops a span of the target, if the failure survives that.
static bool try_without(Trial *trial, Shrinker shrinker, size_t target,
                        Span span) {
  Trial smaller = {.game = trial->game};
  for (size_t i = 0; i < trial->count; i++)
    if (target != CASES || i < span.begin || i >= span.end)
      trial_add(&smaller, &trial->boards[i]);
  if (target != CASES) board_delete(&smaller.boards[target], span);
  bool fails = !shrinker.passes(shrinker.context, &smaller);
  trial_clear(fails ? trial : &smaller);
  if (fails) *trial = smaller;
  return fails;
}

// Tries large spans first, then ever smaller ones. Widths of 2 and 1 are
// tried at every place, since a failure often depends on a parity.
static bool shrink_target(Trial *trial, Shrinker shrinker, size_t target) {
  size_t before = size_of(trial, target);
  for (size_t width = (size_t)1 << highest_one(before); width > 0;
       width /= 2)
    for (size_t at = 0; at + width <= size_of(trial, target) &&
                        width < size_of(trial, target) &&
                        has_time(shrinker);)
      if (!try_without(trial, shrinker, target, (Span){at, at + width}))
        at += width > 2 ? width : 1;
  return size_of(trial, target) < before;
}

bool shrink(Trial *trial, Shrinker shrinker) {
  for (bool shrunk = true; shrunk;) {
    shrunk = shrink_target(trial, shrinker, CASES);
    for (size_t i = 0; i < trial->count && !shrinker.cases_only; i++)
      shrunk |= shrink_target(trial, shrinker, i);
  }
  return has_time(shrinker);
}
