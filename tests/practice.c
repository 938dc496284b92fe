// What `make practice-NN` shows of a run. A short program stands in for
// both the learner's file and the suite.
#include "support/harness.h"
#include "support/shell.h"

#include <stdlib.h>
#include <string.h>

static const Outcome *practise(const char *body) {
  setenv("BODY", body, 1);
  return shell("mkdir -p $T/00-x && printf '#include <stdio.h>\\n"
               "int main(void) { %s }\\n' \"$BODY\" >$T/00-x/x.c && "
               "PRACTICE=$T COMPILE=cc LIBS= NEXT=onward "
               "sh code/scripts/practice.sh code/00-x/x.c");
}

static void expect_shown(const char *body, int status, const char *text) {
  const Outcome *got = practise(body);
  expect(got->status == status && strstr(got->out, text),
         "expected exit %d and \"%s\"; got exit %d and \"%.300s\"", status,
         text, got->status, got->out);
}

START_TEST(a_short_run_is_shown_whole) {
  expect_shown("puts(\"verdict\"); fputs(\"mine\\n\", stderr);", 0,
               "mine\nverdict\nEvery test passes. Next: onward\n");
}
END_TEST

// Only the first CAPTURE_SIZE bytes are searched.
START_TEST(a_flood_hides_neither_verdict_nor_report) {
  expect_shown("for (int i = 0; i < 99999; i++) puts(\"mine\");"
               "puts(\"verdict\"); return 1;",
               1, "mine\nverdict\n");
  expect_shown(
      "for (int i = 0; i < 99999; i++) fputs(\"mine\\n\", stderr);"
      "fputs(\"x.c:1: runtime error: oops\\n\", stderr); return 1;",
      1, "[...]\nx.c:1: runtime error: oops\n");
}
END_TEST

void add_tests(Suite *suite) {
  add_test(suite, a_short_run_is_shown_whole);
  add_test(suite, a_flood_hides_neither_verdict_nor_report);
}
