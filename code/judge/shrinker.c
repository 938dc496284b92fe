#include "judge/shrinker.h"

#include "io/clock.h"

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

// Works from the end, so that the earliest failing case is the one kept.
// Narrow spans are tried at every place, since parity often matters.
static void sweep(Trial *trial, Shrinker shrinker, size_t target,
                  size_t width) {
  size_t end = size_of(trial, target);
  while (end >= width && size_of(trial, target) > width &&
         has_time(shrinker)) {
    bool dropped =
        try_without(trial, shrinker, target, (Span){end - width, end});
    end -= dropped || width > 2 ? width : 1;
  }
}

// Tries wide spans first, then ever narrower ones. True if any went.
static bool shrink_target(Trial *trial, Shrinker shrinker, size_t target) {
  size_t before = size_of(trial, target);
  for (size_t width = (size_t)1 << highest_one(before); width > 0;
       width /= 2)
    sweep(trial, shrinker, target, width);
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
