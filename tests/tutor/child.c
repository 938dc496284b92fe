// One test, from inside its process.
#include "support/guard.h"
#include "tutor/lesson.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { FIRST_ROUND_STEPS = 3000 };

static void run_under_check(const TTest *test) {
  TCase *tcase = tcase_create(test->name);
  tcase_add_test(tcase, test);
  Suite *suite = suite_create("lesson");
  suite_add_tcase(suite, tcase);
  SRunner *runner = srunner_create(suite);
  srunner_set_fork_status(runner, CK_NOFORK);
  srunner_run_all(runner, CK_SILENT);
  TestResult **results = srunner_results(runner);
  if (tr_rtype(results[0]) == CK_PASS) current_note->ending = FINISHED;
  else if (current_note->ending != WRONG) { // one of Check's own assertions
    snprintf(current_note->message, MESSAGE_SIZE, "%s", tr_msg(results[0]));
    current_note->ending = WRONG;
  }
  free(results);
  srunner_free(runner);
}

static void stop_after_tiny_cases(void) {
  if (current_note->size <= TINY &&
      current_note->steps <= FIRST_ROUND_STEPS)
    return;
  current_note->ending = PAUSED;
  _exit(EXIT_SUCCESS);
}

void be_test(Test *test, int input, int output, bool first_round) {
  dup2(input, STDIN_FILENO);
  dup2(output, STDOUT_FILENO);
  dup2(output, STDERR_FILENO);
  setvbuf(stdout, NULL, _IONBF, 0); // or a crash would lose the last words
  current_note = test->note;
  on_step = first_round ? stop_after_tiny_cases : NULL;
  start_guard();
  run_under_check(test->test);
  if (current_note->ending != FINISHED) _exit(EXIT_FAILURE);
  exit(EXIT_SUCCESS); // the leak checker runs now
}

static unsigned long failing_step;

// The debugger's script stops here, and then in the learner's function.
__attribute__((noinline)) void failing_case(void) {
  fputs("This is the failing case.\n", stderr);
}

static void announce_failing_case(void) {
  if (current_note->steps == failing_step) failing_case();
}

void replay_test(const TTest *test, unsigned long step) {
  failing_step = step;
  on_step = announce_failing_case;
  announce_failing_case();
  run_under_check(test);
  if (current_note->ending == WRONG) puts(current_note->message);
}
