// Runs one suite under Check, and reports its failures, the smallest last.
// Check's own variables work: CK_RUN_CASE=NAME runs one test, and
// CK_FORK=no keeps it in this process, for a debugger.
#include "support/failure.h"
#include "support/guard.h"
#include "support/harness.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static SRunner *runner;
static Note *notes; // one for each test, in the order in which they start

// A test finds its note by being the first to write in it.
static void start_test(void) {
  for (current_note = notes; current_note->steps > 0;) current_note++;
  current_note->steps++;
  if (srunner_fork_status(runner) == CK_FORK) start_guard();
}

// With CK_FORK=no, Check calls this after a failure too.
static void finish_test(void) {
  if (current_note->ending == CUT_SHORT) current_note->ending = FINISHED;
}

void add_case(Suite *suite, const char *function, const TTest *test) {
  (void)function;
  TCase *tcase = tcase_create(test->name);
  tcase_set_timeout(tcase, TEST_SECONDS);
  tcase_add_checked_fixture(tcase, start_test, finish_test);
  tcase_add_test(tcase, test);
  suite_add_tcase(suite, tcase);
}

// Check knows how the process ended, where the note doesn't.
static void say_result(TestResult *result, const Note *note) {
  if (tr_rtype(result) == CK_FAILURE) say("wrong", "%s", tr_msg(result));
  else if (note->ending == FINISHED)
    say("leak", "memory is never freed; the report above says which");
  else if (tr_rtype(result) == CK_PASS)
    say("exit", "the program ended before the test did");
  else if (strstr(tr_msg(result), "timeout"))
    say("time-out", "the test was still going when its time ran out");
  else
    say("crash", "%s; a sanitizer's report may be above", tr_msg(result));
}

static void print_failure(const char *heading, TestResult *result,
                          const Note *note) {
  printf("%s: %s\n", heading, tr_tcname(result));
  say_case(note);
  if (!say_ending(note)) say_result(result, note);
  if (note->ending == WRONG) say("at", "%s", note->place);
}

// Check itself passes a test that calls exit(0) half way through.
static bool has_passed(TestResult *result, const Note *note) {
  return tr_rtype(result) == CK_PASS && note->ending == FINISHED;
}

// False if there are none.
static bool print_failures(TestResult **results, int count) {
  int smallest = -1, failures = 0;
  for (int test = 0; test < count; test++) {
    if (has_passed(results[test], &notes[test])) continue;
    print_failure("Failed", results[test], &notes[test]);
    if (failures++ == 0 ||
        failure_rank(&notes[test]) < failure_rank(&notes[smallest]))
      smallest = test;
  }
  if (failures > 1)
    print_failure("\nSmallest failure", results[smallest],
                  &notes[smallest]);
  return failures > 0;
}

// Check is content when no test ran. That is right only if the user chose
// a test, which may be in the next suite.
static bool excuse_no_tests(void) {
  bool chosen = getenv("CK_RUN_CASE") || getenv("CK_RUN_SUITE");
  puts(chosen ? "CK_RUN_CASE and CK_RUN_SUITE choose no test of this suite."
              : "No test ran.");
  return chosen;
}

int main(int argc, char **argv) {
  (void)argc;
  notes = shared_notes();
  const char *name = strstr(argv[0], "tests/");
  Suite *suite = suite_create(name ? name : argv[0]);
  add_tests(suite);
  runner = srunner_create(suite);
  srunner_run_all(runner, getenv("CK_VERBOSITY") ? CK_ENV : CK_MINIMAL);

  int count = srunner_ntests_run(runner);
  TestResult **results = srunner_results(runner);
  bool passed =
      count > 0 ? !print_failures(results, count) : excuse_no_tests();
  free(results);
  srunner_free(runner);
  return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
