// Making a failing trial smaller, by dropping cases and then letters.
#ifndef JUDGE_SHRINKER_H
#define JUDGE_SHRINKER_H

#include "judge/schedule.h"

typedef struct {
  TrialSink *passes; // false if a trial still shows the failure
  void *context;
  double deadline; // by clock_seconds; no trial starts after it
  bool cases_only; // leave each board's letters alone
} Shrinker;

// Replaces *trial, each time that a smaller one fails too. True if it
// came to an end before the deadline: then no one case can be dropped.
bool shrink(Trial *trial, Shrinker shrinker);

#endif
