#include "support/guard.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>

int patience_for(const Note *note) {
  // A case in words may stand for much work, whatever its size.
  bool tiny = note->label && note->size <= TINY && *note->text == '\0';
  return tiny ? 2 : 10;
}

static long megabytes_held(void) {
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
  usage.ru_maxrss /= 1024; // it counts bytes, where others count kilobytes
#endif
  return usage.ru_maxrss / 1024;
}

static void end_test(Ending ending) {
  current_note->ending = ending;
  _exit(EXIT_FAILURE);
}

static void on_tick(int signal_number) {
  (void)signal_number;
  static struct {
    unsigned long step, tick;
    long megabytes;
  } start; // of the current step
  Note *note = current_note;
  note->ticks++;
  note->megabytes = megabytes_held();
  if (note->steps != start.step || note->ticks == 1) {
    start.step = note->steps;
    start.tick = note->ticks;
    start.megabytes = note->megabytes;
  }
  if (note->megabytes > MOST_MEGABYTES) end_test(OUT_OF_MEMORY);
  if (note->ticks / TICKS_A_SECOND >= TEST_SECONDS) end_test(OVERDUE);
  if ((note->ticks - start.tick) / TICKS_A_SECOND <
      (unsigned)patience_for(note))
    return;
  bool growing = note->megabytes - start.megabytes > MOST_MEGABYTES / 16;
  end_test(growing && note->size <= TINY ? OUT_OF_MEMORY : OUT_OF_TIME);
}

// Processor time, unlike the clock, doesn't run on while a busy machine
// attends to something else. This timer counts the kernel's share too.
void start_guard(void) {
  struct sigaction action = {.sa_handler = on_tick, .sa_flags = SA_RESTART};
  sigaction(SIGPROF, &action, NULL);
  struct timeval tick = {0, 1000000 / TICKS_A_SECOND};
  setitimer(ITIMER_PROF, &(struct itimerval){tick, tick}, NULL);
}
