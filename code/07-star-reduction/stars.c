#include "07-star-reduction/stars.h"

// Takes the zigzag at a short inner run: the run goes, and its neighbours
// merge, less one letter. The runs after them move up.
static void take_zigzag(Runs *runs, size_t run) {
  size_t *lengths = runs->lengths;
  lengths[run - 1] += lengths[run + 1] - 1;
  runs->count -= 2;
  for (size_t i = run; i < runs->count; i++) lengths[i] = lengths[i + 2];
}

// The leftmost short inner run, or 0 if there is none.
static size_t first_zigzag(const Runs *runs) {
  for (size_t run = 1; run + 1 < runs->count; run++)
    if (runs->lengths[run] == 1) return run;
  return 0;
}

size_t reduce_stars_by_rescanning(Runs *runs) {
  size_t zigzags = 0;
  for (size_t run; (run = first_zigzag(runs)) > 0; zigzags++)
    take_zigzag(runs, run);
  return zigzags;
}

size_t reduce_stars(Runs *runs) {
  // The stack shares the array: it never grows past the next run to read.
  Runs stack = {runs->lengths, 0, runs->first};
  for (size_t run = 0; run < runs->count; run++) {
    stack.lengths[stack.count++] = runs->lengths[run];
    if (stack.count >= 3 && stack.lengths[stack.count - 2] == 1)
      take_zigzag(&stack, stack.count - 2);
  }
  size_t zigzags = (runs->count - stack.count) / 2;
  *runs = stack;
  return zigzags;
}
