// A call that breaks what its function "Needs" stops the program.
#include "01-run-compression/runs.h"
#include "05-ring/ring.h"
#include "09-final-verdict/verdict.h"
#include "support/harness.h"

#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#define expect_refused(call)                                               \
  do {                                                                     \
    pid_t child = fork();                                                  \
    if (child == 0 && freopen("/dev/null", "w", stderr)) (void)(call);     \
    if (child == 0) _exit(0);                                              \
    expect(has_aborted(child), "%s went ahead", #call);                    \
  } while (0)

static bool has_aborted(pid_t child) {
  int status = 0;
  return waitpid(child, &status, 0) == child && WIFSIGNALED(status) &&
         WTERMSIG(status) == SIGABRT;
}

START_TEST(the_base_checks_its_needs) {
  Board *board = board_of("AB");
  expect_refused(board_letter(board, 2));
  expect_refused(board_set(board, 2, A));
  expect_refused(board_append(board, &(Board){0}));
  expect_refused(lowest_one(0));
}
END_TEST

START_TEST(the_modules_check_theirs) {
  expect_refused(flag_move(small_of("101"), 1));
  expect_refused(ring_shape(&(Ring){0}));
  expect_refused(count_winnable(COUNT_LIMIT + 1));
  expect_refused(finishing_score(&(Runs){(size_t[]){2, 2, 2}, 3, A}));
}
END_TEST

void add_tests(Suite *suite) {
  add_test(suite, the_base_checks_its_needs);
  add_test(suite, the_modules_check_theirs);
}
