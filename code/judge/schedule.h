// The trials for `stress` and for the problem packages, from small to
// large. The same schedule gives the same trials on every machine.
#ifndef JUDGE_SCHEDULE_H
#define JUDGE_SCHEDULE_H

#include "families/random.h"
#include "judge/trial.h"

// Is shown each trial. It returns false to stop there.
typedef bool TrialSink(void *context, const Trial *trial);

typedef struct {
  Trial trial; // set its game. If the sink stops, the last trial stays here
  size_t size; // the most letters on a board, up to the contest's limit
  Random random;
  TrialSink *sink;
  void *context;
} Schedule;

// Sends every trial to the sink. False if the sink stopped it.
bool send_all(Schedule *schedule);

// Sends only those of the last trials whose boards fill the size.
bool send_largest(Schedule *schedule);

#endif
