#include "support/patience.h"

#include "io/output.h"
#include "io/program.h"

#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static volatile sig_atomic_t is_child;
static volatile clock_t deadline;

// This looks at the time once a second. A timer that counts processor time
// would be simpler, but on Linux it makes clock() too coarse to measure by.
static void give_up_if_late(int signal_number) {
  (void)signal_number;
  if (clock() < deadline) return;
  static const char message[] =
      "Your code is too slow for the next row, so your lines end early.\n";
  bool said =
      is_child || write(STDERR_FILENO, message, strlen(message)) > 0;
  _exit(said ? EXIT_SUCCESS : EXIT_FAILURE);
}

void expect_row(void) {
  const char *text = getenv("PATIENCE");
  if (!text) return;
  clock_t seconds = (clock_t)number_argument(text, "PATIENCE", 1, 1000);
  output_flush();
  deadline = clock() + seconds * CLOCKS_PER_SEC;
  struct sigaction action = {.sa_handler = give_up_if_late,
                             .sa_flags = SA_RESTART};
  sigaction(SIGALRM, &action, NULL);
  setitimer(ITIMER_REAL, &(struct itimerval){{1, 0}, {1, 0}}, NULL);
}

// A child process can be stopped half way, and nothing here is the worse.
static double in_child(double (*print_row)(const void *context),
                       const void *context) {
  double result = INFINITY;
  int ends[2], status = 0;
  output_flush();
  pid_t child = pipe(ends) == 0 ? fork() : -1;
  if (child < 0) die("can't start a process");
  if (child == 0) {
    is_child = true;
    expect_row();
    result = print_row(context);
    output_flush();
    _exit(write(ends[1], &result, sizeof result) < 0);
  }
  close(ends[1]);
  if (read(ends[0], &result, sizeof result) < 0 ||
      waitpid(child, &status, 0) < 0 || status != 0)
    die("a row failed, so your lines end early");
  close(ends[0]);
  return result;
}

double try_row(const char *series, size_t size,
               double (*print_row)(const void *context),
               const void *context) {
  static char ended[128];
  if (!getenv("PATIENCE")) return print_row(context);
  expect_row();
  if (strcmp(series, ended) == 0) return INFINITY;
  double result = in_child(print_row, context);
  if (isinf(result)) {
    snprintf(ended, sizeof ended, "%s", series);
    fprintf(stderr, "Your line \"%s\" ends before %zu: too slow.\n", series,
            size);
  }
  return result;
}
