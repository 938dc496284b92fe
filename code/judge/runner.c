#include "judge/runner.h"

#include "io/clock.h"
#include "io/program.h"
#include "judge/spawn.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { POLL_MILLISECONDS = 10 };

static volatile sig_atomic_t running_group, resumed;

// The terminal's signals reach only our group, so we pass them on.
static void signal_program(int number) {
  if (running_group > 0) kill(-running_group, number);
}

static void on_interrupt(int number) {
  signal_program(SIGKILL);
  signal(number, SIG_DFL);
  raise(number);
}

static void on_suspend(int number) {
  (void)number;
  signal_program(SIGSTOP);
  raise(SIGSTOP);
  signal_program(SIGCONT);
  resumed = true;
}

// It is here only to cut poll short.
static void on_child(int number) { (void)number; }

static void handle(int number, void (*handler)(int)) {
  struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
  sigaction(number, &action, NULL);
}

void runner_init(Runner *runner) {
  runner->out = malloc(MOST_OUTPUT);
  need_memory(runner->out != NULL);
  handle(SIGCHLD, on_child);
  handle(SIGINT, on_interrupt);
  handle(SIGQUIT, on_interrupt);
  handle(SIGTERM, on_interrupt);
  handle(SIGTSTP, on_suspend);
  // Under nohup a hang-up is ignored, and must stay so.
  if (signal(SIGHUP, SIG_IGN) != SIG_IGN) handle(SIGHUP, on_interrupt);
}

void runner_free(Runner *runner) { free(runner->out); }

// Signals wait until running_group is set, so that Ctrl-C can't slip in
// between and leave the program behind.
static pid_t start(const Runner *runner, int input,
                   struct pollfd streams[2]) {
  Launch launch = {.command = runner->command,
                   .streams = {input},
                   .seconds = runner->timeout};
  for (size_t i = 0; i < 2; i++) {
    int ends[2];
    open_pipe(ends);
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    streams[i] = (struct pollfd){ends[0], POLLIN, 0};
    launch.streams[1 + i] = ends[1];
  }
  sigset_t all;
  sigfillset(&all);
  sigprocmask(SIG_BLOCK, &all, &launch.blocked);
  running_group = spawn(&launch);
  sigprocmask(SIG_SETMASK, &launch.blocked, NULL);
  close(launch.streams[1]);
  close(launch.streams[2]);
  return running_group;
}

// Reads what is waiting, and closes the stream at its end. Returns how
// many bytes there were.
static size_t take(struct pollfd *stream, char *into, size_t room) {
  if (stream->fd < 0 || room == 0) return 0;
  ssize_t got = read(stream->fd, into, room);
  if (got == 0) {
    close(stream->fd);
    stream->fd = -1;
  }
  return got > 0 ? (size_t)got : 0;
}

static void keep_errors(Runner *runner, struct pollfd *stream) {
  char text[ERRORS_KEPT + (1 << 16)];
  size_t size = runner->errors_size;
  memcpy(text, runner->errors, size);
  size += take(stream, text + size, sizeof text - size);
  runner->errors_size = size < ERRORS_KEPT ? size : ERRORS_KEPT;
  memcpy(runner->errors, text + size - runner->errors_size,
         runner->errors_size);
}

// True if some output came.
static bool collect(Runner *runner, struct pollfd streams[2]) {
  keep_errors(runner, &streams[1]);
  size_t got = take(&streams[0], runner->out + runner->out_size,
                    MOST_OUTPUT - runner->out_size);
  runner->out_size += got;
  return got > 0;
}

// It stays a zombie for now, so that its number can't be given to a
// stranger before we kill its group.
static bool has_ended(pid_t child) {
  siginfo_t info = {0};
  waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT);
  return info.si_pid == child;
}

// We wait for the program, and not for the end of its output: a child of
// its own might hold the pipe open for ever. False if it didn't end.
static bool follow(Runner *runner, pid_t child, struct pollfd streams[2]) {
  double deadline = clock_seconds() + PATIENCE * runner->timeout;
  while (!has_ended(child)) {
    bool late = clock_seconds() > deadline;
    if (resumed) { // the pause wasn't the program's fault
      resumed = false;
      deadline = clock_seconds() + PATIENCE * runner->timeout;
    } else if (late || runner->out_size == MOST_OUTPUT) return false;
    poll(streams, 2, POLL_MILLISECONDS);
    collect(runner, streams);
  }
  return true;
}

static Judgement judge_ending(const Runner *runner, bool ended,
                              int status) {
  if (runner->out_size == MOST_OUTPUT)
    return judgement(MALFORMED,
                     "it printed %d MB, far more than any answer needs",
                     MOST_OUTPUT >> 20);
  if (runner->seconds > runner->timeout)
    return judgement(TIMED_OUT, "it used over %g s of processor time",
                     runner->timeout);
  if (!ended)
    return judgement(TIMED_OUT, "it hadn't ended after %g s by the clock",
                     PATIENCE * runner->timeout);
  if (WIFSIGNALED(status))
    return judgement(CRASHED, "it was killed by signal %d (%s)",
                     WTERMSIG(status), strsignal(WTERMSIG(status)));
  if (WEXITSTATUS(status) != 0)
    return judgement(CRASHED, "it exited with status %d, not 0",
                     WEXITSTATUS(status));
  return (Judgement){0};
}

static double seconds_in(struct timeval time) {
  return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

static Judgement run_on_file(Runner *runner, int input) {
  struct pollfd streams[2];
  pid_t child = start(runner, input, streams);
  runner->out_size = runner->errors_size = 0;
  bool ended = follow(runner, child, streams);
  kill(-child, SIGKILL);
  kill(child, SIGKILL); // in case it left its group
  running_group = 0;
  int status = 0;
  struct rusage usage = {0};
  wait4(child, &status, 0, &usage);
  runner->seconds = seconds_in(usage.ru_utime) + seconds_in(usage.ru_stime);
  while (collect(runner, streams)) continue;
  for (size_t i = 0; i < 2; i++)
    if (streams[i].fd >= 0) close(streams[i].fd);
  return judge_ending(runner, ended, status);
}

static Judgement judge_output(const Runner *runner, const Trial *trial) {
  Scanner scanner;
  Text text = {runner->out, runner->out_size};
  scanner_init(&scanner, text_source(&text));
  Checker checker = {.game = trial->game,
                     .answers = &scanner,
                     .verdicts = runner->verdicts};
  for (size_t i = 0; i < trial->count; i++)
    check_answer(&checker, &trial->boards[i]);
  return check_finish(&checker);
}

// The input is a file, as on a judge. Unlike a pipe, it can't block us
// when the program doesn't read it.
Judgement runner_run(Runner *runner, const Trial *trial) {
  FILE *input = tmpfile();
  if (!input) die("can't make an input file: %s", strerror(errno));
  trial_save(trial, input);
  rewind(input);
  Judgement ending = run_on_file(runner, fileno(input));
  fclose(input);
  return ending.ruling == ACCEPTED ? judge_output(runner, trial) : ending;
}
