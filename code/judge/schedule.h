// What `stress` tries, from small to large.
#ifndef JUDGE_SCHEDULE_H
#define JUDGE_SCHEDULE_H

#include "judge/trial.h"

// Is shown each trial. It returns false to stop there.
typedef bool TrialSink(void *context, const Trial *trial);

// Fills *trial, which says the game, with each trial in turn. If the sink
// stops, this returns false, and that trial stays in *trial.
bool for_each_trial(Trial *trial, uint64_t seed, TrialSink *sink,
                    void *context);

#endif
