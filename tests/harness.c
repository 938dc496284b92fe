// The harness behaves as Check's users expect. It is tried on
// tests/failing/failing.c, a suite whose tests fail in every way.
#include "support/harness.h"
#include "support/shell.h"

START_TEST(a_failure_names_its_test_and_case) {
  const char *command = "CK_RUN_CASE=is_wrong failing";
  expect_mention(command, 1, "Checks: 1, Failures: 1");
  expect_mention(command, 1,
                 "Failed: is_wrong\n  board      ABBA\n  call       "
                 "twice(2)\n  expected   4\n  got        5\n");
  expect_mention("CK_RUN_CASE=exits failing", 1, "  exit ");
  expect_mention("CK_RUN_CASE=asserts failing", 1,
                 "  wrong      Assertion");
}
END_TEST

START_TEST(one_test_can_be_chosen) {
  expect_mention("CK_RUN_CASE=passes failing", 0, "100%: Checks: 1,");
  expect_mention("CK_RUN_CASE=none failing", 0, "choose no test");
}
END_TEST

START_TEST(a_test_can_stay_in_one_process) {
  expect_mention("CK_RUN_CASE=is_forked failing", 0, "100%");
  expect_mention("CK_FORK=no CK_RUN_CASE=is_forked failing", 1,
                 "wrong      not forked");
  expect_mention("CK_FORK=no CK_RUN_CASE=asserts failing", 1,
                 "  wrong      Assertion");
}
END_TEST

START_TEST(a_time_out_is_no_crash) {
  expect_mention("CK_TIMEOUT_MULTIPLIER=0.001 CK_RUN_CASE=sleeps failing",
                 1, "  time-out ");
}
END_TEST

void add_tests(Suite *suite) {
  add_test(suite, a_failure_names_its_test_and_case);
  add_test(suite, one_test_can_be_chosen);
  add_test(suite, a_test_can_stay_in_one_process);
  add_test(suite, a_time_out_is_no_crash);
}
