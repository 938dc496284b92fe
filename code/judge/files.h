// Judging a file of answers against a file of boards.
#ifndef JUDGE_FILES_H
#define JUDGE_FILES_H

#include "io/reader.h"
#include "judge/checker.h"

// Each is a path, or "-" for standard input.
typedef struct {
  const char *input;  // the boards
  const char *output; // the contestant's answers
  const char *answer; // the jury's, which are judged too; or NULL
} Files;

// A fault in the input or in the jury's answers is CANT_JUDGE, whatever
// the contestant wrote. Dies if memory runs out.
Judgement check_files(Files files, Grammar grammar);

#endif
