// abgames stress, on wrong solutions and on programs that misbehave.
#define _XOPEN_SOURCE 700 // NOLINT: for posix_openpt

#include "judge/contest.h"
#include "judge/schedule.h"
#include "judge/shorthand.h"
#include "support/harness.h"
#include "support/shell.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// `solution` is a path under code/problems, less its ".c".
static void expect_found(const char *solution, const char *report) {
  expect_mention(format_text("TMPDIR=$T abgames %.4s stress --timeout 200 "
                             "-- $BUILD/solutions/%s",
                             solution, solution),
                 1, report);
}

START_TEST(right_solutions_pass) {
  expect_mention("abgames twos stress --timeout 200 --size 7000 -- "
                 "abgames twos solve",
                 0, "); the judge allows 1 s");
  expect_mention(
      "abgames abba stress --timeout 200 --seed 2 --size 99 -- sh -c "
      "'echo noise >&2; abgames abba solve | "
      "awk \"{ printf \\\"%s%s \\\", s, \\$0; s = \\\"\\r\\n\\\" }\"'",
      0, "-fsanitize=address");
}
END_TEST

START_TEST(tempting_rules_meet_their_smallest_counterexamples) {
  expect_found("twos/wrong_answer/greedy",
               "wrong answer\nboard     AABBA\n");
  expect_found("twos/wrong_answer/outer-cuts",
               "board     ABBABAAB\noutput    -1\n");
  expect_found("twos/wrong_answer/from-zero",
               "move 1 (0 2): that is off the board");
  expect_found("twos/wrong_answer/whole-runs", "board     AAAA\n");
  expect_found("abba/wrong_answer/count-pairs",
               "board     ABA\noutput    Bart\n");
  expect_found("abba/wrong_answer/greedy", "board     ABBBAAABB\n");
  expect_found("abba/wrong_answer/local-subtraction", "printf '1\\n7\\n");
}
END_TEST

START_TEST(state_left_between_cases_is_caught) {
  expect_found("abba/wrong_answer/stale-star",
               "printf '2\\n3\\nBAB\\n1\\n");
  expect_found("abba/wrong_answer/stale-star", "left over");
}
END_TEST

START_TEST(long_failures_shrink_to_their_cause) {
  expect_found("twos/wrong_answer/byte-lengths", "board     A^256\n");
  expect_found("abba/wrong_answer/safe-lead",
               "^1000\nin all    boards: 1; letters: 800");
}
END_TEST

START_TEST(long_failures_are_saved_and_repeat) {
  expect_mention("TMPDIR=$T abgames abba stress -- sh -c 'cat >$T/in; "
                 "grep -q \"^.\\{250\\}\" $T/in && exit 7; "
                 "abgames abba solve -i $T/in' >$T/report",
                 1, "");
  expect_mention("cat $T/report", 0, "failed    crash\nboard     A^250\n");
  expect_mention("sed -n 's/^repeat//p' $T/report | sh", 7, "");
}
END_TEST

static void expect_shorthand(const char *letters, const char *expected) {
  Shorthand got = shorthand(board_of(letters));
  expect(strcmp(got.text, expected) == 0, "expected %s, got %s", expected,
         got.text);
}

START_TEST(long_boards_are_shown_as_powers) {
  expect_shorthand("ABBA", "ABBA");
  expect_shorthand("ABABABABBAAAAAAABB", "(AB)^4 B A^7 BB");
  expect_shorthand("BAABBAABBAABBAA", "(BAAB)^3 BAA");
  Board board = {0};
  expect_memory(
      family_board(family_named("growing"), TWOS, 5050, 1, &board));
  Shorthand got = shorthand(&board);
  board_free(&board);
  expect(strstr(got.text, " ... A^93 B^94 "), "got %s", got.text);
}
END_TEST

START_TEST(size_limits_the_boards) {
  expect_mention("abgames twos stress --size 255 -- "
                 "$BUILD/solutions/twos/wrong_answer/byte-lengths",
                 0, "passed");
  expect_mention("abgames twos stress --size 1 -- echo -1", 0, "passed");
  expect_mention("abgames twos stress --size 2 -- echo -1", 1,
                 "board     AA");
  expect_fault("abgames abba stress --size 200001 -- true", "",
               "1 to 200000");
}
END_TEST

typedef struct {
  size_t longest, most_in_a_file;
} Extent;

static bool measure(void *context, const Trial *trial) {
  Extent *extent = context;
  for (size_t i = 0; i < trial->count; i++)
    if (trial->boards[i].length > extent->longest)
      extent->longest = trial->boards[i].length;
  if (trial_letters(trial) > extent->most_in_a_file)
    extent->most_in_a_file = trial_letters(trial);
  return trial->count > 0 && trial->name && trial->purpose;
}

START_TEST(the_schedule_reaches_its_size_and_no_further) {
  static const size_t sizes[] = {1, 3, 15, 300, 6001};
  for (Game game = TWOS; game <= ABBA; game++)
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
      Extent extent = {0, 0};
      Schedule schedule = {{.game = game}, sizes[i], {1}, measure, &extent};
      expect(send_all(&schedule), "a trial is empty, or has no purpose");
      expect_equal("the longest board", sizes[i], extent.longest);
      expect(extent.most_in_a_file <= most_letters(game),
             "too long a file");
    }
}
END_TEST

START_TEST(verdicts_alone_can_be_judged) {
  expect_mention(
      "abgames twos stress --verdict --size 7 -- abgames twos verdict", 0,
      "passed");
  expect_mention("abgames twos stress --verdict -- echo lose", 1,
                 "it says lose, but the board is winnable");
  expect_mention("abgames twos stress --verdict -- echo win", 1,
                 "it says win, but the board is lost");
  expect_mention("abgames twos stress --verdict -- echo winner", 1,
                 "malformed");
  expect_mention("abgames twos stress --verdict -- echo -1", 1,
                 "expected win or lose");
  expect_mention("abgames twos stress -- echo lose", 1, "add --verdict");
  expect_fault("abgames abba stress --verdict -- true", "", "is for twos");
}
END_TEST

START_TEST(only_processor_time_counts) {
  expect_mention("abgames twos stress --size 1 --timeout 0.9 -- sh -c "
                 "'mkdir $T/once && sleep 1; echo -1'",
                 0, "passed");
  expect_mention(
      "abgames twos stress --timeout 7 -- sh -c 'ulimit -t; exit 1'", 1,
      "output    8\n");
}
END_TEST

START_TEST(the_stack_is_as_large_as_a_judges) {
  expect_output(
      "most=$(ulimit -H -s); "
      "[ $most != unlimited ] && [ $most -lt 1048576 ] || most=1048576; "
      "ulimit -S -s 8000; "
      "abgames twos stress -- sh -c 'ulimit -s; exit 1' | "
      "grep -c \"^output  *$most$\"",
      "1\n");
}
END_TEST

START_TEST(a_case_that_hangs_is_singled_out) {
  expect_mention("abgames abba stress --timeout 0.02 -- sleep 20", 1,
                 "printf '1\\n1\\nA\\n'");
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
  expect_mention("abgames twos stress --timeout 0.02 -- sh -c 'yes >&2'", 1,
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
  expect_output("abgames twos stress --timeout 0.02 -- sh -c '" CHILD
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
      "abgames twos stress --timeout 0.2 -- sh -c "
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
  expect_mention("abgames twos stress -- printf %0300d 1", 1, "0...\n");
  expect_mention(
      "abgames twos stress -- sh -c 'echo SUMMARY: overflow >&2; "
      "yes shadow | head -n 30 >&2; exit 1'",
      1, "errors    SUMMARY: overflow\nwhy");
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
  add_test(suite, long_failures_shrink_to_their_cause);
  add_test(suite, long_boards_are_shown_as_powers);
  add_test(suite, size_limits_the_boards);
  add_test(suite, the_schedule_reaches_its_size_and_no_further);
  add_test(suite, verdicts_alone_can_be_judged);
  add_test(suite, only_processor_time_counts);
  add_test(suite, the_stack_is_as_large_as_a_judges);
  add_test(suite, a_case_that_hangs_is_singled_out);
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
