// What every stage program must do, through its command line. The
// chapters' transcripts, which `make sync-check` verifies, pin the words.
#include "support/harness.h"
#include "support/shell.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>

// Runs the check once for each stage, with $STAGE as its name.
static void for_each_stage(void (*check)(void)) {
  glob_t folders;
  expect(glob("code/[0-9][0-9]-*", 0, NULL, &folders) == 0, "no chapters");
  for (size_t i = 0; i < folders.gl_pathc; i++) {
    char name[16];
    snprintf(name, sizeof name, "stage-%.2s",
             folders.gl_pathv[i] + sizeof "code");
    setenv("STAGE", name, 1);
    check();
  }
  globfree(&folders);
}

static void check_modes(void) {
  expect_mention("$STAGE --tour", 0, getenv("STAGE"));
  expect_mention("$STAGE --help", 0, "--table N");
  expect_output("$STAGE --table 3 | awk 'END { print (NR >= 2) }'", "1\n");
  expect_output("$STAGE ABAAB BBA >$T/a; printf 'abaab\\r\\n\\r\\nBBA' | "
                "$STAGE | cmp - $T/a",
                "");
}

START_TEST(stages_tour_tabulate_and_read) { for_each_stage(check_modes); }
END_TEST

START_TEST(options_may_come_anywhere) {
  const char *expected = "stage-06 --row AB BA >$T/a; ";
  const char *ways[] = {"stage-06 AB BA --row", "stage-06 AB --row -- BA",
                        "POSIXLY_CORRECT=1 stage-06 AB --row BA"};
  for (size_t i = 0; i < sizeof ways / sizeof *ways; i++)
    expect_output(format_text("%s%s | cmp - $T/a", expected, ways[i]), "");
  expect_mention("POSIXLY_CORRECT=1 stage-03 AB --help", 0, "--table N");
  expect_fault("stage-03 -- --tour", "", "<argument 1>:1:1");
  expect_fault("stage-03 --tour --table 3", "", "--help");
}
END_TEST

static void check_faults(void) {
  expect_fault("$STAGE ABC", "", "<argument 1>:1:3: expected A or B");
  expect_fault("$STAGE", "", "expected a board");
  expect_fault("$STAGE --table 9999", "", "N must be a whole number");
  expect_fault("$STAGE --tour AB", "", "--help");
  expect_fault("$STAGE AB >&-", "", "can't write");
}

START_TEST(stages_refuse_bad_input) { for_each_stage(check_faults); }
END_TEST

static void check_sizes(void) {
  expect_output("awk 'BEGIN { for (n = 2; n < 512; n++) { "
                "for (k = n; k > 1; k = int(k / 2)) printf(k % 2 ? \"B\" : "
                "\"A\"); print \"\" } }' | "
                "$STAGE | grep -c '^board '",
                "510\n");
  expect_output(
      "abgames twos gen --family barely-won --size 100000 | tail -n 1 | "
      "COLUMNS=50 $STAGE >$T/a 2>$T/b || grep -q 'over the limit' $T/b && "
      "awk 'length > 50 || NR == 150' $T/a",
      "");
}

START_TEST(stages_take_short_and_long_boards) {
  for_each_stage(check_sizes);
}
END_TEST

void add_tests(Suite *suite) {
  add_test(suite, stages_tour_tabulate_and_read);
  add_test(suite, options_may_come_anywhere);
  add_test(suite, stages_refuse_bad_input);
  add_test(suite, stages_take_short_and_long_boards);
}
