// Running someone's program once, with a time limit, and no shell.
//
// The program gets a process group of its own. The whole group is killed
// when the program ends, runs out of time, or we are interrupted. Ctrl-Z
// pauses it with us, and its time starts afresh when we go on.
#ifndef JUDGE_RUNNER_H
#define JUDGE_RUNNER_H

#include "judge/checker.h"

enum { MOST_OUTPUT = 1 << 25, ERRORS_KEPT = 600 };

typedef struct {
  char *const *command; // the program and its arguments, ended by NULL
  double timeout;       // in seconds, by the clock
  char *out;            // what it last printed, with no 0 at the end
  size_t out_size;
  char errors[ERRORS_KEPT]; // the end of its standard error, likewise
  size_t errors_size;
} Runner;

// Dies if memory runs out.
void runner_init(Runner *runner, char *const *command, double timeout);
void runner_free(Runner *runner);

// Runs the program with the open file `input` as its standard input.
// ACCEPTED means just that it exited with 0, in time, having printed less
// than MOST_OUTPUT bytes. Dies if it can't be started.
Judgement runner_run(Runner *runner, int input);

#endif
