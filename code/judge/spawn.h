// Starting someone's program as a judge would, and with no shell.
#ifndef JUDGE_SPAWN_H
#define JUDGE_SPAWN_H

#include <signal.h>
#include <sys/types.h>

typedef struct {
  char *const *command; // the program and its arguments, ended by NULL
  int streams[3];       // its standard input, output and error
  double seconds;       // of processor time; it is killed soon after
  sigset_t blocked;     // the signals that it starts with blocked
} Launch;

// Makes a pipe that no program inherits, or dies.
void open_pipe(int ends[2]);

// Starts the program in a process group of its own, with a stack as large
// as a judge's memory. Dies, with advice, if it can't be started.
pid_t spawn(const Launch *launch);

#endif
