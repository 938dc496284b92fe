// abgames stress, on the flawed solutions and on programs that misbehave.
#define _XOPEN_SOURCE 700 // NOLINT: for posix_openpt

#include "support/harness.h"
#include "support/shell.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void expect_found(const char *game, const char *flaw,
                         const char *report) {
  char command[200];
  snprintf(command, sizeof command,
           "TMPDIR=$T abgames %s stress -- flawed %s %s", game, game, flaw);
  expect_mention(command, 1, report);
}

START_TEST(right_solutions_pass) {
  expect_mention("abgames twos stress --timeout 200 -- flawed twos none", 0,
                 "passed");
  expect_mention(
      "abgames abba stress --timeout 200 --seed 2 -- sh -c "
      "'echo noise >&2; abgames abba solve | "
      "awk \"{ printf \\\"%s%s \\\", s, \\$0; s = \\\"\\r\\n\\\" }\"'",
      0, "passed");
}
END_TEST

START_TEST(tempting_rules_meet_their_smallest_counterexamples) {
  expect_found("twos", "greedy", "wrong answer\nboard     AABBA\n");
  expect_found("twos", "outer-cuts", "board     ABBABAAB\noutput    -1\n");
  expect_found("twos", "from-zero", "move 1 (0 2): that is off the board");
  expect_found("twos", "whole-runs", "board     AAAA\n");
  expect_found("abba", "count-pairs", "board     ABA\noutput    Bart\n");
  expect_found("abba", "local", "printf '1\\n7\\n");
}
END_TEST

START_TEST(state_left_between_cases_is_caught) {
  expect_found("abba", "stale-star", "printf '2\\n3\\nBAB\\n1\\n");
  expect_found("abba", "stale-star", "left over");
}
END_TEST

// How far shrinking gets depends on the machine's speed, so only the
// saved input's use is tested.
START_TEST(long_failures_are_saved_and_repeat) {
  expect_mention(
      "TMPDIR=$T abgames abba stress -- flawed abba small-array >$T/report",
      1, "");
  expect_mention("cat $T/report", 0, "failed    crash");
  expect_mention("sed -n 's/^repeat//p' $T/report | sh", 128 + 9, "");
}
END_TEST

START_TEST(each_kind_of_failure_is_named) {
  expect_mention("abgames twos stress -- echo no", 1, "malformed output");
  expect_mention("abgames twos stress -- true", 1, "output    (nothing)");
  expect_mention(
      "abgames twos stress -- sh -c 'echo -1; echo oops >&2; exit 3'", 1,
      "errors    oops\nwhy       it exited with status 3");
  expect_mention("abgames twos stress -- yes", 1,
                 "far more than any answer needs");
  expect_mention("abgames twos stress --timeout 0.2 -- sh -c 'yes >&2'", 1,
                 "time-out");
  expect_mention("abgames twos stress -- printf '\\033[2J'", 1,
                 "output    ?[2J");
  expect_fault("abgames twos stress -- ./no-such-program", "",
               "can't start");
  expect_fault("abgames twos stress --timeout nan -- true", "",
               "--timeout");
  expect_fault("abgames twos stress", "", "usage");
}
END_TEST

START_TEST(no_shell_comes_between) {
  expect_mention("abgames twos stress -- echo '$HOME' \"it's\" ''", 1,
                 "output    $HOME it's");
  expect_mention("abgames twos stress -- echo '$HOME' \"it's\" ''", 1,
                 "| echo '$HOME' 'it'\\''s' ''\n");
}
END_TEST

// Descriptor 3 is a pipe that the program's child inherits, so `cat` ends
// only when that child has. If it outlives its sleep, it says so.
#define CHILD "(sleep 20; echo survived >&3) &"

START_TEST(children_end_with_the_program) {
  expect_output("abgames twos stress --timeout 0.2 -- sh -c '" CHILD
                " wait' 3>&1 >$T/out | cat",
                "");
  expect_mention("cat $T/out", 0, "time-out");
  expect_output("abgames twos stress -- sh -c '" CHILD
                " echo -1' 3>&1 >$T/out | cat",
                "");
  expect_mention("cat $T/out", 0, "wrong answer");
  expect_output("abgames twos stress -- sh -c '" CHILD
                " kill -INT $PPID; wait' 3>&1 | cat",
                "");
}
END_TEST

// The program fills its pipe, so it can't end while we are paused.
START_TEST(a_pause_is_no_time_out) {
  expect_mention(
      "abgames twos stress --timeout 2 -- sh -c "
      "'mkdir $T/once && kill -TSTP $PPID; head -c 500000 /dev/zero >&2' & "
      "until [ -d $T/once ]; do sleep 0.1; done; sleep 2.5; "
      "while kill -CONT $! 2>&-; do sleep 0.1; done",
      0, "failed    malformed output");
}
END_TEST

START_TEST(nohup_is_respected) {
  expect_mention("nohup abgames twos stress -- sh -c 'kill -HUP $PPID'", 1,
                 "malformed output");
}
END_TEST

START_TEST(a_program_that_cannot_start_gets_advice) {
  expect_output("printf '#!/bin/sh\\r\\n' >$T/mine", "");
  expect_fault("abgames twos stress -- $T/mine", "", "compile it first");
  expect_fault("chmod +x $T/mine; abgames twos stress -- $T/mine", "",
               "CRLF");
  expect_fault("cd $T; abgames twos stress -- mine", "", "needs ./ first");
  expect_fault("abgames twos stress -- 'sh mine'", "", "separate words");
  expect_fault("abgames twos stress -- pyhton", "", "on your PATH?");
  expect_fault("abgames twos stress -- ./none", "", "or directory\n");
  expect_fault("mkdir $T/bin; : >$T/bin/mine; cd $T; "
               "PATH=$T/bin:$PATH abgames twos stress -- mine",
               "", "needs ./ first");
}
END_TEST

// A bare chroot has none.
static bool has_terminals(void) {
  int terminal = posix_openpt(O_RDWR | O_NOCTTY);
  return terminal >= 0 && close(terminal) == 0;
}

START_TEST(progress_makes_way_for_an_error) {
  int terminal = posix_openpt(O_RDWR | O_NOCTTY);
  expect(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0,
         "can't open a terminal");
  setenv("TERMINAL", ptsname(terminal), 1);
  int held = open(ptsname(terminal), O_RDWR | O_NOCTTY); // or it hangs up
  expect_mention("abgames twos stress -- ./none 2>$TERMINAL", 2, "");
  char shown[200] = "";
  for (size_t used = 0; !strchr(shown, '\n') && used + 1 < sizeof shown;
       used++)
    expect(read(terminal, shown + used, 1) == 1, "can't read the terminal");
  expect(strstr(shown, "run 1") && strstr(shown, "\r\033[Kabgames: can't"),
         "the terminal got \"%s\"", shown);
  close(held);
  close(terminal);
}
END_TEST

START_TEST(a_report_shows_what_matters) {
  expect_mention("abgames abba stress -- sh -c "
                 "'abgames abba solve | sed 9s/Abel/Bart/'",
                 1, "wrong on  AB\n");
  expect_mention("abgames twos stress -- printf 'n:\\t-1'", 1,
                 "output    n: -1\n");
  expect_mention("abgames twos stress -- printf %0200d 1", 1, "0...\n");
  expect_fault("abgames twos stress -- true >&-", "",
               "can't write the output");
}
END_TEST

START_TEST(a_failure_that_does_not_repeat_is_noted) {
  expect_mention("abgames abba stress -- sh -c 'if mkdir $T/once; then "
                 "echo Abel; else abgames abba solve; fi'",
                 1, "didn't fail this way when run again");
}
END_TEST

void add_tests(Suite *suite) {
  add_test(suite, right_solutions_pass);
  add_test(suite, tempting_rules_meet_their_smallest_counterexamples);
  add_test(suite, state_left_between_cases_is_caught);
  add_test(suite, long_failures_are_saved_and_repeat);
  add_test(suite, each_kind_of_failure_is_named);
  add_test(suite, no_shell_comes_between);
  add_test(suite, children_end_with_the_program);
  add_test(suite, a_pause_is_no_time_out);
  add_test(suite, nohup_is_respected);
  add_test(suite, a_program_that_cannot_start_gets_advice);
  if (has_terminals()) add_test(suite, progress_makes_way_for_an_error);
  else puts("Skipped the test of progress: this system has no terminals.");
  add_test(suite, a_report_shows_what_matters);
  add_test(suite, a_failure_that_does_not_repeat_is_noted);
}
