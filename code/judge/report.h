// Telling someone how their program failed, and how to see it again.
#ifndef JUDGE_REPORT_H
#define JUDGE_REPORT_H

#include "judge/runner.h"

// Prints the ruling, the boards, what the runner holds of the program's
// output, and a shell command that repeats the run. An input too long for
// that command is saved in a new file, under $TMPDIR or /tmp.
void report_failure(const Trial *trial, const Runner *runner,
                    Judgement failure);

#endif
