// From runs back to letters, so that a picture can show what a reduction
// leaves, and the search can judge it. No solver needs this.
#ifndef LETTERS_H
#define LETTERS_H

#include "01-run-compression/runs.h"

// Needs at most SMALL_LIMIT letters in all.
static inline Small small_from_runs(const Runs *runs) {
  Small small = {0};
  for (size_t run = 0; run < runs->count; run++) {
    NEEDS(small.length + runs->lengths[run] <= SMALL_LIMIT);
    for (size_t i = 0; i < runs->lengths[run]; i++)
      small.bits |= (uint64_t)run_letter(runs, run) << small.length++;
  }
  return small;
}

#endif
