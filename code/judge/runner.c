#include "judge/runner.h"

#include "io/clock.h"
#include "io/program.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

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

void runner_init(Runner *runner, char *const *command, double timeout) {
  *runner = (Runner){.command = command, .timeout = timeout};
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

static void open_pipe(int ends[2]) {
  if (pipe(ends) != 0) die("can't make a pipe: %s", strerror(errno));
  fcntl(ends[0], F_SETFL, O_NONBLOCK);
  fcntl(ends[0], F_SETFD, FD_CLOEXEC);
  fcntl(ends[1], F_SETFD, FD_CLOEXEC);
}

// The system's words mislead here. "No such file" may be said of a script
// that exists, when it is the interpreter that doesn't. "Permission denied"
// may be said of a misspelt name, when a folder on the PATH is closed to
// us.
static const char *advice(const char *program, int error) {
  if (error != ENOENT && error != EACCES && error != ENOEXEC) return "";
  bool exists = access(program, F_OK) == 0;
  if (!exists && strchr(program, ' '))
    return " (give a program and its arguments as separate words)";
  if (!strchr(program, '/'))
    return exists ? " (a program in this folder needs ./ first)"
                  : " (is it a program on your PATH?)";
  if (!exists) return "";
  if (error != ENOENT)
    return " (compile it first, or put its interpreter before it)";
  return " (its #! line names a missing program, or ends in CRLF)";
}

// Signals wait until running_group is set, so that Ctrl-C can't slip in
// between and leave the program behind.
static pid_t spawn(char *const *command, const int streams[3]) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int i = 0; i < 3; i++)
    posix_spawn_file_actions_adddup2(&actions, streams[i], i);
  sigset_t all, usual;
  sigfillset(&all);
  sigprocmask(SIG_BLOCK, &all, &usual);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &usual);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
  pid_t child = 0;
  int error = posix_spawnp(&child, command[0], &actions, &attributes,
                           command, environ);
  running_group = error ? 0 : child;
  sigprocmask(SIG_SETMASK, &usual, NULL);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error)
    die("can't start %s: %s%s", command[0], strerror(error),
        advice(command[0], error));
  return child;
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
  double deadline = clock_seconds() + runner->timeout;
  while (!has_ended(child)) {
    bool late = clock_seconds() > deadline;
    if (resumed) { // the pause wasn't the program's fault
      resumed = false;
      deadline = clock_seconds() + runner->timeout;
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
  if (!ended)
    return judgement(TIMED_OUT, "it was still running after %g s",
                     runner->timeout);
  if (WIFSIGNALED(status))
    return judgement(CRASHED, "it was killed by signal %d (%s)",
                     WTERMSIG(status), strsignal(WTERMSIG(status)));
  if (WEXITSTATUS(status) != 0)
    return judgement(CRASHED, "it exited with status %d, not 0",
                     WEXITSTATUS(status));
  return (Judgement){0};
}

Judgement runner_run(Runner *runner, int input) {
  int out[2], errors[2], status = 0;
  open_pipe(out);
  open_pipe(errors);
  pid_t child = spawn(runner->command, (int[]){input, out[1], errors[1]});
  close(out[1]);
  close(errors[1]);
  runner->out_size = runner->errors_size = 0;
  struct pollfd streams[] = {{out[0], POLLIN, 0}, {errors[0], POLLIN, 0}};
  bool ended = follow(runner, child, streams);
  kill(-child, SIGKILL);
  kill(child, SIGKILL); // in case it left its group
  running_group = 0;
  waitpid(child, &status, 0);
  while (collect(runner, streams)) continue;
  for (size_t i = 0; i < 2; i++)
    if (streams[i].fd >= 0) close(streams[i].fd);
  return judge_ending(runner, ended, status);
}
