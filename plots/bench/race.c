// Times one command as a whole process, beside a baseline.
//
//   race file|pipe INPUT BASELINE... :: COMMAND...
//
// The two take turns, so that a noisy moment slows both. Each reads INPUT
// on standard input, and its output is thrown away. Prints the command's
// median milliseconds, its median time over the baseline's, and its peak
// memory in MB; or "failed".
#include "io/clock.h"
#include "io/input.h"
#include "io/output.h"
#include "support/measure.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { FEWEST_ROUNDS = 3, MOST_ROUNDS = 21, TIME_LIMIT = 30 };
static const double ENOUGH_SECONDS = 0.3;

#ifdef __APPLE__
static const double RSS_PER_MB = 1e6;
#else
static const double RSS_PER_MB = 1e6 / 1024;
#endif

typedef struct {
  double seconds, megabytes;
  bool failed;
} Lap;

static pid_t start(char *const *command, int in, int out) {
  pid_t child = fork();
  if (child < 0) die("can't start %s", command[0]);
  if (child > 0) {
    close(in);
    close(out);
    return child;
  }
  dup2(in, STDIN_FILENO);
  dup2(out, STDOUT_FILENO);
  alarm(TIME_LIMIT); // it outlives the exec
  execvp(command[0], command);
  _exit(127);
}

// The reading end of a pipe that cat fills from `file`.
static int through_pipe(int file) {
  int ends[2];
  if (pipe(ends) != 0) die("can't make a pipe");
  fcntl(ends[0], F_SETFD, FD_CLOEXEC);
  start((char *[]){"cat", NULL}, file, ends[1]);
  return ends[0];
}

static Lap run_lap(char *const *command, const char *input, bool piped) {
  int in = open_or_die(input), out = open("/dev/null", O_WRONLY),
      status = 1;
  if (out < 0) die("can't open /dev/null");
  struct rusage usage = {0};
  double started = clock_seconds();
  wait4(start(command, piped ? through_pipe(in) : in, out), &status, 0,
        &usage);
  Lap lap = {clock_seconds() - started,
             (double)usage.ru_maxrss / RSS_PER_MB, status != 0};
  if (piped) wait(NULL);
  return lap;
}

static void race(char *const *baseline, char *const *command,
                 const char *input, bool piped) {
  double seconds[MOST_ROUNDS], ratios[MOST_ROUNDS],
      started = clock_seconds();
  Lap lap = run_lap(command, input, piped); // it warms the caches
  size_t rounds = 0;
  while (!lap.failed && rounds < MOST_ROUNDS &&
         (rounds < FEWEST_ROUNDS ||
          clock_seconds() - started < ENOUGH_SECONDS)) {
    Lap plain = run_lap(baseline, input, piped);
    lap = run_lap(command, input, piped);
    lap.failed |= plain.failed;
    seconds[rounds] = lap.seconds;
    ratios[rounds++] = lap.seconds / plain.seconds;
  }
  if (lap.failed) puts("failed");
  else
    printf("%.2f,%.2f,%.1f\n", 1e3 * median(seconds, rounds),
           median(ratios, rounds), lap.megabytes);
}

int main(int argc, char **argv) {
  program_name = "race";
  int divide = 4;
  while (divide < argc && strcmp(argv[divide], "::") != 0) divide++;
  if (divide + 1 >= argc)
    die("usage: race file|pipe INPUT BASELINE... :: COMMAND...");
  argv[divide] = NULL;
  race(argv + 3, argv + divide + 1, argv[2], strcmp(argv[1], "pipe") == 0);
  output_flush();
  return 0;
}
