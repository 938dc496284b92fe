// A chapter's suite as a lesson: its functions, and the tests of each.
#ifndef TUTOR_LESSON_H
#define TUTOR_LESSON_H

#include "support/harness.h"
#include "support/notes.h"

#include <sys/types.h>

enum { MOST_FUNCTIONS = 64, OUTPUT_KEPT = 1 << 16 };

typedef struct {
  const char *name;
  const char *section; // of the chapter, where it is explained
  enum { WRITTEN, UNWRITTEN, GAINED } state; // GAINED: newer than the file
} Function;

typedef enum {
  UNTRIED,
  RUNNING,
  PASSED,
  FAILED,
  READ_INPUT, // these two are failures that only the tutor can see
  STALLED,
} Outcome;

typedef struct {
  const TTest *test;
  const Function *function;
  Outcome outcome;
  Note *note;
  int status;   // its process's, from waitpid
  char *output; // the end of what it printed
  size_t output_size;
} Test;

typedef struct {
  const char *file;                   // the learner's
  const char *chapter;                // the text's
  const char *folder;                 // for what the tutor writes
  Function functions[MOST_FUNCTIONS]; // in the chapter's order
  size_t function_count;
  Test tests[MOST_TESTS]; // those of written functions, in that order too
  size_t test_count;
} Lesson;

static inline bool has_failed(const Test *test) {
  return test->outcome >= FAILED;
}

// Runs the tests until it knows of a failure, or that there is none.
void run_lesson(Lesson *lesson);

// Turns a child process into a test, which reads and writes these two
// descriptors. In the first round it stops after the tiny cases.
_Noreturn void be_test(Test *test, int input, int output, bool first_round);

// Runs one test in this process, with no guard. The test's step number
// `step` is announced by a call to `failing_case`, where a debugger stops.
void replay_test(const TTest *test, unsigned long step);

// Prints how each function stands, and dwells on the first that needs work.
// True if none does.
bool report_lesson(const Lesson *lesson);

// Puts what a sanitizer printed into a few labelled lines, with the place
// in the learner's file. False if the output holds no such report.
bool say_sanitizer(const char *output, const char *file);

// Where a sanitizer's report starts in the output, or NULL.
const char *sanitizer_report(const char *output);

#endif
