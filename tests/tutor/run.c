// Runs a lesson's tests, several at once, each in a process of its own.
//
// There are two rounds. The first takes every test through its tiny cases
// only, which is quick, and is where nearly every mistake shows. The second
// runs them in full.
#include "io/program.h"
#include "support/guard.h"
#include "tutor/lesson.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
  MOST_WORKERS = 4,
  POLL_MILLISECONDS = 20,
  STALL_POLLS = 5000 / POLL_MILLISECONDS,
};

typedef struct {
  Test *test; // NULL while the worker is free
  pid_t process;
  int input[2], output;
  unsigned long progress, idle_polls;
  bool announced;
} Worker;

// The test's input is a pipe that stays empty, and never ends.
static void start(Worker *worker, Test *test, bool first_round) {
  *worker = (Worker){.test = test};
  *test->note = (Note){0};
  if (!test->output) test->output = malloc(2 * OUTPUT_KEPT + 1);
  need_memory(test->output != NULL);
  test->output[test->output_size = 0] = '\0';
  test->outcome = RUNNING;
  int output[2];
  if (pipe(worker->input) != 0 || pipe(output) != 0 ||
      (worker->process = fork()) < 0)
    die("can't start a test");
  if (worker->process == 0)
    be_test(test, worker->input[0], output[1], first_round);
  close(output[1]);
  worker->output = output[0];
}

static void reap(Worker *worker) {
  waitpid(worker->process, &worker->test->status, 0);
  close(worker->input[0]);
  close(worker->input[1]);
  close(worker->output);
  worker->test = NULL;
}

static void stop(Worker *worker, Outcome outcome) {
  worker->test->outcome = outcome;
  kill(worker->process, SIGKILL);
  reap(worker);
}

static void finish(Worker *worker) {
  Test *test = worker->test;
  reap(worker);
  int code = WIFEXITED(test->status) ? WEXITSTATUS(test->status) : -1;
  test->outcome = FAILED;
  if (code == 0 && test->note->ending == FINISHED) test->outcome = PASSED;
  if (code == 0 && test->note->ending == PAUSED) test->outcome = UNTRIED;
}

// A printf in an endless loop writes gigabytes, so only the end is kept.
// False when there is no more to come.
static bool take_output(Worker *worker) {
  Test *test = worker->test;
  if (test->output_size > OUTPUT_KEPT) {
    memmove(test->output, test->output + test->output_size - OUTPUT_KEPT,
            OUTPUT_KEPT);
    test->output_size = OUTPUT_KEPT;
  }
  char *end = test->output + test->output_size;
  ssize_t got = read(worker->output, end, OUTPUT_KEPT);
  for (ssize_t i = 0; i < got; i++, test->output_size++)
    if (end[i] == '\0') end[i] = '?';
  test->output[test->output_size] = '\0';
  return got > 0;
}

// A test that is asleep takes no steps, and uses no processor time.
static bool has_stalled(Worker *worker) {
  unsigned long progress =
      worker->test->note->steps + worker->test->note->ticks;
  worker->idle_polls =
      progress == worker->progress ? worker->idle_polls + 1 : 0;
  worker->progress = progress;
  return worker->idle_polls > STALL_POLLS;
}

// To learn whether it waits for input, we send a byte and see if it goes.
// That wakes the test, so its note is put back as it was.
static void stop_stalled(Worker *worker) {
  Note *note = worker->test->note, stalled = *note;
  int unread = (int)write(worker->input[1], "\n", 1);
  for (int i = 0; i < STALL_POLLS / 10 && unread == 1; i++) {
    poll(NULL, 0, POLL_MILLISECONDS);
    ioctl(worker->input[0], FIONREAD, &unread);
  }
  stop(worker, unread == 0 ? READ_INPUT : STALLED);
  *note = stalled;
}

// A learner is never left long with nothing on the screen.
static void announce_if_slow(Worker *worker) {
  const Test *test = worker->test;
  if (worker->announced || test->note->ticks < 3UL * TICKS_A_SECOND) return;
  fprintf(stderr, "  (still running %s)\n", test->test->name);
  worker->announced = true;
}

static void attend(Worker *workers, size_t count) {
  struct pollfd outputs[MOST_WORKERS];
  for (size_t i = 0; i < count; i++)
    outputs[i] = (struct pollfd){workers[i].test ? workers[i].output : -1,
                                 POLLIN, 0};
  bool quiet = poll(outputs, count, POLL_MILLISECONDS) == 0;
  for (size_t i = 0; i < count; i++) {
    Worker *worker = &workers[i];
    if (!worker->test) continue;
    announce_if_slow(worker);
    if (outputs[i].revents != 0 && !take_output(worker)) finish(worker);
    else if (quiet && has_stalled(worker)) stop_stalled(worker);
  }
}

static bool was_costly(const Test *test) {
  Ending ending = test->note->ending;
  return test->outcome != FAILED || ending == OUT_OF_TIME ||
         ending == OVERDUE || ending == OUT_OF_MEMORY;
}

// Has another test's failure made this one not worth the wait? A wrong
// answer on a tiny case costs nothing, but a crash takes a moment to
// report. What was too slow for one test may take minutes over another.
static bool is_needless(const Lesson *lesson, const Test *test,
                        bool first_round) {
  for (size_t i = 0; i < lesson->test_count; i++) {
    const Test *other = &lesson->tests[i];
    if (!has_failed(other)) continue;
    if (was_costly(other) && (other < test || !first_round)) return true;
    bool crashed =
        other->note->ending != WRONG && other->function == test->function;
    if (other < test && (!first_round || crashed)) return true;
  }
  return false;
}

// At least two, so that one slow test doesn't hold up the one that would
// name the cause.
static size_t count_workers(void) {
  long processors = sysconf(_SC_NPROCESSORS_ONLN);
  if (processors < 2) return 2;
  return processors < MOST_WORKERS ? (size_t)processors : MOST_WORKERS;
}

// For `make watch`: a verdict on the file as it was is no use to anyone.
static bool is_outdated(const Lesson *lesson) {
  static struct stat first;
  struct stat now;
  if (!getenv("PRACTICE_WATCH") || stat(lesson->file, &now) != 0)
    return false;
  if (first.st_mtime == 0) first = now;
  return now.st_mtime != first.st_mtime || now.st_size != first.st_size;
}

static _Noreturn void abandon(Worker *workers, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (workers[i].test) stop(&workers[i], UNTRIED);
  _exit(2);
}

static void run_round(Lesson *lesson, bool first_round) {
  Worker workers[MOST_WORKERS] = {{0}};
  size_t count = count_workers();
  Test *next = lesson->tests, *end = next + lesson->test_count;
  for (;;) {
    bool busy = false;
    for (Worker *worker = workers; worker < workers + count; worker++) {
      if (worker->test && is_needless(lesson, worker->test, first_round))
        stop(worker, UNTRIED);
      for (; !worker->test && next < end; next++)
        if (next->outcome == UNTRIED &&
            !is_needless(lesson, next, first_round))
          start(worker, next, first_round);
      busy |= worker->test != NULL;
    }
    if (!busy) return;
    if (is_outdated(lesson)) abandon(workers, count);
    attend(workers, count);
  }
}

void run_lesson(Lesson *lesson) {
  run_round(lesson, true);
  for (size_t i = 0; i < lesson->test_count; i++)
    if (has_failed(&lesson->tests[i])) return;
  run_round(lesson, false);
}
