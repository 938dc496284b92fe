#include "judge/spawn.h"

#include "io/program.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum { STACK_BYTES = 1 << 30 };

void open_pipe(int ends[2]) {
  if (pipe(ends) != 0) die("can't make a pipe: %s", strerror(errno));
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

// As near to `wanted` as the system allows.
static void set_limit(int resource, rlim_t wanted) {
  struct rlimit limit;
  if (getrlimit(resource, &limit) != 0) return;
  limit.rlim_cur = wanted < limit.rlim_max ? wanted : limit.rlim_max;
  if (resource == RLIMIT_CPU) limit.rlim_max = limit.rlim_cur;
  setrlimit(resource, &limit);
}

// Returns only if it fails. The processor's limit counts whole seconds, and
// we take the next one up, so that a program that it kills is clearly late.
static void become(const Launch *launch) {
  setpgid(0, 0);
  for (int i = 0; i < 3; i++) dup2(launch->streams[i], i);
  set_limit(RLIMIT_CPU, (rlim_t)(launch->seconds + 1.1));
  set_limit(RLIMIT_STACK, STACK_BYTES);
  set_limit(RLIMIT_CORE, 0);
  // For a program built with sanitizers: a leak is no fault on a judge,
  // and undefined behaviour should fail the run, not just be mentioned.
  setenv("ASAN_OPTIONS", "detect_leaks=0", false);
  setenv("UBSAN_OPTIONS", "halt_on_error=1", false);
  sigprocmask(SIG_SETMASK, &launch->blocked, NULL);
  // execvp would hand a file that isn't a program to the shell.
  const char *program = launch->command[0];
  (strchr(program, '/') ? execv : execvp)(program, launch->command);
}

// The pipe closes in silence when the program starts, or else brings errno.
pid_t spawn(const Launch *launch) {
  int news[2], error = 0;
  open_pipe(news);
  pid_t child = fork();
  if (child < 0) error = errno;
  if (child == 0) {
    become(launch);
    error = errno;
    _exit(write(news[1], &error, sizeof error) < 0);
  }
  close(news[1]);
  if (read(news[0], &error, sizeof error) < 0) error = errno;
  close(news[0]);
  if (error)
    die("can't start %s: %s%s", launch->command[0], strerror(error),
        advice(launch->command[0], error));
  return child;
}
