// A suite that fails on purpose, for tests/harness.c to run.
#include "support/harness.h"

#include <stdlib.h>
#include <unistd.h>

static pid_t runner;

START_TEST(passes) { expect_equal("letters", 2, board_of("AB")->length); }
END_TEST

START_TEST(is_wrong) {
  board_of("ABBA");
  expect_equal("twice(2)", 4, 5);
}
END_TEST

START_TEST(asserts) { ck_assert_int_eq(4, 5); }
END_TEST

START_TEST(exits) { exit(0); }
END_TEST

START_TEST(sleeps) { pause(); }
END_TEST

START_TEST(is_forked) { expect(getpid() != runner, "not forked"); }
END_TEST

void add_tests(Suite *suite) {
  runner = getpid();
  add_test(suite, passes);
  add_test(suite, is_wrong);
  add_test(suite, asserts);
  add_test(suite, exits);
  add_test(suite, sleeps);
  add_test(suite, is_forked);
}
