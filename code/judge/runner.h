// Running someone's program on a trial, and judging what it did.
//
// The program gets a process group of its own. The whole group is killed
// when the program ends, runs out of time, or we are interrupted. Ctrl-Z
// pauses it with us, and its clock starts afresh when we go on.
#ifndef JUDGE_RUNNER_H
#define JUDGE_RUNNER_H

#include "judge/checker.h"
#include "judge/trial.h"

enum { MOST_OUTPUT = 1 << 25, ERRORS_KEPT = 4000 };

// By the clock a program has this many time-outs, since a busy machine
// isn't its fault. That limit is only for one that sleeps.
#define PATIENCE 10

// Set the first three fields, and call runner_init.
typedef struct {
  char *const *command; // the program and its arguments, ended by NULL
  double timeout;       // in seconds of processor time
  bool verdicts;        // as in a Checker
  double seconds;       // the processor time of its last run
  char *out;            // what it printed then, with no 0 at the end
  size_t out_size;
  char errors[ERRORS_KEPT]; // the end of its standard error, likewise
  size_t errors_size;
} Runner;

// Dies if memory runs out.
void runner_init(Runner *runner);
void runner_free(Runner *runner);

// To be ACCEPTED the program must exit with 0, in time, having printed the
// right answers in under MOST_OUTPUT bytes. Dies if it can't be started.
Judgement runner_run(Runner *runner, const Trial *trial);

#endif
