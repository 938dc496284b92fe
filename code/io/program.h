// How the book's programs end when something is wrong: answers so far go
// out, one line goes to standard error, and the exit status is 2.
#ifndef IO_PROGRAM_H
#define IO_PROGRAM_H

#include "io/quit.h"

#include <stdbool.h>
#include <stdint.h>

// Control characters in the message are shown as '?', so a strange file
// name can't break the line or command the terminal.
_Noreturn void die(const char *format, ...)
    __attribute__((format(printf, 1, 2)));

// Wraps a call that returns false when memory runs out.
static inline void need_memory(bool allocated) {
  if (!allocated) die("out of memory");
}

// Reads a whole number from a command line, or dies naming `what`.
uint64_t number_argument(const char *text, const char *what, uint64_t least,
                         uint64_t most);

#endif
