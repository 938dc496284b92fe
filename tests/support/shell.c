#include "support/shell.h"

#include "support/harness.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

static char folder[] = "/tmp/abgames-test-XXXXXX";

static void remove_folder(void) {
  if (system("rm -rf \"$T\"") != 0) perror(folder);
}

static void make_folder(void) {
  static bool made;
  if (made) return;
  made = mkdtemp(folder) && setenv("T", folder, 1) == 0;
  expect(made, "can't make %s", folder);
  atexit(remove_folder);
}

static void capture(const char *name, char *text) {
  char path[sizeof folder + 16];
  snprintf(path, sizeof path, "%s/%s", folder, name);
  FILE *file = fopen(path, "r");
  expect(file, "can't open %s", path);
  text[fread(text, 1, CAPTURE_SIZE - 1, file)] = '\0';
  fclose(file);
}

const Outcome *shell(const char *command) {
  static Outcome outcome;
  note_case(strlen(command), "%s", command);
  make_folder();
  // What our caller has set must not change what the command says.
  unsetenv("COLUMNS");
  unsetenv("CK_FORK");
  unsetenv("CK_RUN_SUITE");
  unsetenv("CK_VERBOSITY");
  signal(SIGPIPE, SIG_DFL);
  setenv("COMMAND", command, 1);
  int status =
      system("sh -c \"$COMMAND\" </dev/null >\"$T/.out\" 2>\"$T/.err\"");
  outcome.status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  capture(".out", outcome.out);
  capture(".err", outcome.err);
  return &outcome;
}

static void expect_that(bool right, const Outcome *outcome, int status,
                        const char *text) {
  expect(right && outcome->status == status,
         "expected exit %d and \"%.250s\"; got exit %d, output \"%.300s\" "
         "and errors \"%.300s\"",
         status, text, outcome->status, outcome->out, outcome->err);
}

void expect_output(const char *command, const char *out) {
  const Outcome *got = shell(command);
  expect_that(strcmp(got->out, out) == 0 && !*got->err, got, 0, out);
}

void expect_mention(const char *command, int status, const char *text) {
  const Outcome *got = shell(command);
  bool found = strstr(got->out, text) || strstr(got->err, text);
  expect_that(found, got, status, text);
}

void expect_fault(const char *command, const char *out, const char *cause) {
  const Outcome *got = shell(command);
  const char *newline = strchr(got->err, '\n');
  bool one_line = newline && newline[1] == '\0';
  expect_that(strcmp(got->out, out) == 0, got, 2, out);
  expect_that(one_line && strstr(got->err, cause), got, 2, cause);
}
