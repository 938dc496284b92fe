// Ends a test that would otherwise never end, or would fill the machine.
#ifndef SUPPORT_GUARD_H
#define SUPPORT_GUARD_H

#include "support/notes.h"

enum {
  MOST_MEGABYTES = 1024, // as much as the judges allow
  TICKS_A_SECOND = 20,
  TEST_SECONDS = 300, // for all of a test's cases together
};

// How many seconds of processor time the noted case may take.
int patience_for(const Note *note);

// From now on, this process ends if one step outlasts that patience, if the
// whole test takes too long, or if it holds too much memory. The current
// note's `ending` says which.
void start_guard(void);

#endif
