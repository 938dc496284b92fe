// The validators of the problem packages. .ci/problems.sh tries the
// packages themselves, which takes longer.
#include "support/harness.h"
#include "support/shell.h"

// `input` is a printf format.
static void expect_input(const char *game, const char *input, int status,
                         const char *text) {
  expect_mention(
      format_text("printf '%s' | $BUILD/validators/%s/input", input, game),
      status, text);
}

START_TEST(a_judges_input_is_valid) {
  expect_input("twos", "3\\nABB\\n", 42, "");
  expect_input("abba", "2\\n1\\nA\\n2\\nBA\\n", 42, "");
}
END_TEST

START_TEST(what_the_reader_forgives_is_invalid) {
  static const char *const untidy[] = {
      "3\\nABB",          "3\\nABB\\n\\n",
      "3\\r\\nABB\\r\\n", "3 ABB\\n",
      "3\\nabb\\n",       "03\\nABB\\n",
      "+3\\nABB\\n",      " 3\\nABB\\n",
      "3\\nABB \\n",      "3\\nAB\\nB\\n",
      "ABB\\n",           "",
      "3\\nABB\\n\\0",    "\\357\\273\\2773\\nABB\\n",
      "2\\nABB\\n",       "0\\n\\n"};
  for (size_t i = 0; i < sizeof untidy / sizeof *untidy; i++)
    expect_input("twos", untidy[i], 43, "line ");
  expect_input("abba", "2\\n1\\nA\\n\\n2\\nBA\\n", 43, "line 4: expected");
  expect_input("abba", "2\\n1\\nA\\n", 43, "the number of cases is 2");
  expect_input("abba", "1\\nA\\n", 43, "line 2");
}
END_TEST

START_TEST(the_bounds_are_exact) {
  expect_output(
      "for n in 1000000 1000001 3000000; do "
      "abgames twos gen --family random --size $n >$T/in; "
      "$BUILD/validators/twos/input <$T/in 2>$T/err; echo $?; done",
      "42\n43\n43\n");
  expect_output(
      "for n in 15 16; do abgames twos gen --family pairs --size $n | "
      "$BUILD/validators/twos/input 15 2>$T/err; echo $?; done",
      "42\n43\n");
  expect_output("for n in 199999 200000; do (printf '2\\n1\\nA\\n'; "
                "abgames twos gen --family pairs --size $n) | "
                "$BUILD/validators/abba/input 2>$T/err; echo $?; done",
                "42\n43\n");
}
END_TEST

static void expect_ruling(const char *output, const char *answer,
                          const char *expected) {
  expect_mention(
      format_text("echo 4 AABB >$T/in; echo %s >$T/ans; echo %s | "
                  "$BUILD/validators/twos/output $T/in $T/ans $T/; "
                  "echo $? $(cat $T/judgemessage.txt)",
                  answer, output),
      0, expected);
}

START_TEST(the_output_validator_gives_its_reasons) {
  expect_ruling("2 1 2 1 2", "2 3 2 1 2", "42 accepted");
  expect_ruling("2 1 2 3 2", "2 3 2 1 2", "43 wrong answer: move 2 (3 2)");
  expect_ruling("yes", "2 3 2 1 2", "43 malformed output: line 1");
  expect_ruling("2 1 2 1 2", "-1", "2 can't judge");
}
END_TEST

void add_tests(Suite *suite) {
  add_test(suite, a_judges_input_is_valid);
  add_test(suite, what_the_reader_forgives_is_invalid);
  add_test(suite, the_bounds_are_exact);
  add_test(suite, the_output_validator_gives_its_reasons);
}
