// How the book's programs end when something is wrong: answers so far go
// out, one line goes to standard error, and the exit status is 2.
#ifndef BASE_PROGRAM_H
#define BASE_PROGRAM_H

#include <stdbool.h>
#include <stdint.h>

// The name that starts each message. Set it first thing in main.
extern const char *program_name;

// The exit status of `die`. Only a checker needs another than 2.
extern int failure_status;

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
