// Running the book's programs as a user would. `make test` puts them on
// the PATH, so a command can say `abgames` or `stage-03`.
#ifndef SUPPORT_SHELL_H
#define SUPPORT_SHELL_H

enum { CAPTURE_SIZE = 1 << 16 };

// What a command printed, cut to CAPTURE_SIZE - 1 bytes, and its status.
typedef struct {
  int status;
  char out[CAPTURE_SIZE], err[CAPTURE_SIZE];
} Outcome;

// Notes a command, and runs it with sh and no standard input, from the
// project's root. In it, $T names a folder that is the test's own. The
// result lasts until the next call.
const Outcome *shell(const char *command);

// The command must exit 0, print exactly `out`, and print no error.
void expect_output(const char *command, const char *out);

// The command must exit with `status`, with `text` in what it printed to
// standard output or standard error.
void expect_mention(const char *command, int status, const char *text);

// The command must print exactly `out`; then one line, holding `cause`,
// on standard error; and exit 2.
void expect_fault(const char *command, const char *out, const char *cause);

#endif
