// The last words of a program that has failed.
#ifndef IO_QUIT_H
#define IO_QUIT_H

// The name that starts each message. Set it first thing in main.
extern const char *program_name;

// The exit status of a failure. Only a checker needs another than 2.
extern int failure_status;

// Writes one line to standard error, and exits. Most callers want `die`
// (program.h), which first sends the answers that are waiting.
_Noreturn void quit(const char *message, const char *cause);

#endif
