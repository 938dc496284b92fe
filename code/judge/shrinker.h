// Making a failing trial smaller and plainer, while it still fails.
#ifndef JUDGE_SHRINKER_H
#define JUDGE_SHRINKER_H

#include "judge/schedule.h"

typedef struct {
  TrialSink *passes; // false if a trial still shows the failure
  void *context;
  double deadline; // by clock_seconds; no trial starts after it
} Shrinker;

// Keeps one half of the cases, for as long as one half fails.
void halve_cases(Trial *trial, Shrinker shrinker);

// Drops cases, runs and letters. It tries every place on a short board,
// and only a few on a long one. False if the deadline cut it short.
bool shrink(Trial *trial, Shrinker shrinker);

#endif
