// Part of every program that MINE=1 builds. When the program fails in a way
// that the book's own code doesn't, this says whose code was in it.
#include "io/quit.h"

#include <signal.h>
#include <stdbool.h>
#include <string.h>
#include <unistd.h>

#ifndef YOURS
#define YOURS "" // the learner's modules in this program
#endif

// What io/quit.c calls `quit`, under MINE=1.
_Noreturn void plain_quit(const char *message, const char *cause);

// A module returns false to say that memory ran out. So does a wrong one.
void quit(const char *message, const char *cause) {
  bool doubtful = YOURS[0] != '\0' && strcmp(message, "out of memory") == 0;
  plain_quit(message, doubtful
                          ? ", or a function returned false in your " YOURS
                          : cause);
}

static void report_crash(int signal_number) {
  static const char message[] =
      "\nThis program crashed, and it runs your " YOURS ".\n"
      "'make practice-NN' tests a file, and names the line of a crash.\n";
  ssize_t written = write(STDERR_FILENO, message, sizeof message - 1);
  (void)written; // there is nowhere else to say it
  raise(signal_number);
}

// A sanitizer has a better report, so its handlers stay.
static void watch_for(int signal_number) {
  struct sigaction old,
      action = {.sa_handler = report_crash,
                .sa_flags = SA_ONSTACK | (int)SA_RESETHAND};
  if (sigaction(signal_number, NULL, &old) == 0 &&
      old.sa_handler == SIG_DFL)
    sigaction(signal_number, &action, NULL);
}

// The report has a stack of its own, since endless recursion uses up the
// program's.
__attribute__((constructor)) static void watch_for_crashes(void) {
  static const int crashes[] = {SIGABRT, SIGBUS,  SIGFPE,
                                SIGILL,  SIGSEGV, SIGTRAP};
  static char stack[1 << 17];
  if (YOURS[0] == '\0') return;
  sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
  for (size_t i = 0; i < sizeof crashes / sizeof *crashes; i++)
    watch_for(crashes[i]);
}
