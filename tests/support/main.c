// Runs one suite, and reports its failures with the smallest one last.
#include "support/harness.h"
#include "support/notes.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 10, TEST_SECONDS = 300 };

typedef struct {
  size_t started;
  bool looped; // once a test has, the rest aren't worth the wait
  Note notes[MOST_TESTS];
} Shared;

static Shared *shared;

// Processor time, unlike the clock, doesn't run on while a busy machine
// attends to something else.
static void watch_progress(int signal_number) {
  (void)signal_number;
  static unsigned long last_seen;
  static int idle_seconds;
  idle_seconds = notes_taken == last_seen ? idle_seconds + 1 : 0;
  last_seen = notes_taken;
  if (idle_seconds < PATIENCE_SECONDS) return;
  shared->looped = current_note->looped = true;
  _exit(EXIT_FAILURE);
}

static void start_test(void) {
  if (shared->looped || shared->started == MOST_TESTS) _exit(EXIT_FAILURE);
  current_note = &shared->notes[shared->started++];
  struct sigaction action = {.sa_handler = watch_progress,
                             .sa_flags = SA_RESTART};
  sigaction(SIGVTALRM, &action, NULL);
  setitimer(ITIMER_VIRTUAL, &(struct itimerval){{1, 0}, {1, 0}}, NULL);
}

static void finish_test(void) { current_note->finished = true; }

void add_case(Suite *suite, const char *function, const TTest *test) {
  (void)function;
  TCase *tcase = tcase_create(test->name);
  tcase_set_timeout(tcase, TEST_SECONDS);
  tcase_add_checked_fixture(tcase, start_test, finish_test);
  tcase_add_test(tcase, test);
  suite_add_tcase(suite, tcase);
}

static void print_note(const Note *note) {
  if (*note->text) fputs(note->text, stdout);
  else if (note->board.length == 0) fputs("(empty)", stdout);
  else
    for (size_t at = 0; at < note->board.length; at++)
      putchar(letter_name(small_letter(note->board, at)));
  putchar('\n');
}

// Only the leak checker can fail a test that has finished, and a leak is
// not the last board's doing.
static bool names_board(const Note *note) {
  return note->taken && !note->finished;
}

static void print_failure(const char *heading, TestResult *result,
                          const Note *note) {
  printf("%s: ", heading);
  if (names_board(note)) print_note(note);
  else puts("(no board)");
  if (note->finished)
    puts("  leak: memory is never freed; the report above says which");
  else if (note->looped)
    printf("  endless loop: no answer in %d seconds\n", PATIENCE_SECONDS);
  else if (tr_rtype(result) == CK_PASS)
    puts("  exit: the program ended before the test did");
  else if (tr_rtype(result) == CK_ERROR)
    printf("  crash: %s; a sanitizer's report may be above\n",
           tr_msg(result));
  else printf("  %s\n", tr_msg(result));
}

static size_t rank(size_t test) {
  const Note *note = &shared->notes[test];
  return names_board(note) ? note->size : SIZE_MAX;
}

// Check itself passes a test that calls exit(0) half way through.
static bool has_passed(TestResult **results, size_t test) {
  return tr_rtype(results[test]) == CK_PASS && shared->notes[test].finished;
}

// False if there are none.
static bool print_failures(TestResult **results) {
  size_t smallest = SIZE_MAX;
  for (size_t test = 0; test < shared->started; test++) {
    if (has_passed(results, test)) continue;
    print_failure("Failed on", results[test], &shared->notes[test]);
    if (smallest == SIZE_MAX || rank(test) < rank(smallest))
      smallest = test;
  }
  if (smallest != SIZE_MAX)
    print_failure("\nSmallest failure", results[smallest],
                  &shared->notes[smallest]);
  return smallest != SIZE_MAX;
}

int main(int argc, char **argv) {
  (void)argc;
  shared = mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE,
                MAP_SHARED | MAP_ANON, -1, 0);
  if (shared == MAP_FAILED) return EXIT_FAILURE;
  const char *name = strstr(argv[0], "tests/");
  Suite *suite = suite_create(name ? name : argv[0]);
  add_tests(suite);

  SRunner *runner = srunner_create(suite);
  srunner_set_fork_status(runner, CK_FORK);
  srunner_run_all(runner, CK_MINIMAL);
  TestResult **results = srunner_results(runner);
  bool failed = print_failures(results);
  free(results);
  // Check itself is content when no test ran.
  bool passed = !failed && srunner_ntests_run(runner) > 0 &&
                srunner_ntests_failed(runner) == 0;
  srunner_free(runner);
  return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
