// abgames play, with the person's lines on standard input.
#include "support/harness.h"
#include "support/shell.h"

#include <stdio.h>
#include <string.h>

static const char *play(const char *arguments, const char *typed) {
  char command[1024];
  snprintf(command, sizeof command, "printf '%s' | abgames %s", typed,
           arguments);
  const Outcome *outcome = shell(command);
  expect(outcome->status == 0 && !*outcome->err, "it failed: %s",
         outcome->err);
  return outcome->out;
}

static void expect_said(const char *arguments, const char *typed,
                        const char *text) {
  const char *said = play(arguments, typed);
  expect(strstr(said, text), "expected \"%s\" in \"%.900s\"", text, said);
}

START_TEST(twos_is_won_lost_and_undone) {
  expect_said("twos play aabba", "",
              "A  A  B  B  A\n            1  2  3  4  5\n");
  expect_said("twos play AABBA", " 3,2\\r\\n1 3", "You win");
  expect_said("twos play AABBA", "1 2\\n", "threw the win away");
  expect_said("twos play AABBA", "1 2\\n1 2\\n", "so you lose");
  expect_said("twos play AABBA", "1 2\\n1 2\\nu\\nUNDO\\nhint\\n",
              "Try 3 2.");
  expect_said("twos play AABBA", "undo\\n", "nothing to undo");
  expect_said("twos play AAB", "h\\n", "No move wins");
  expect(!strstr(play("twos play AAB", "1 2\\n"), "threw"),
         "there was no win to throw");
  expect(!strstr(play("twos play AA", "quit\\n1 2\\n"), "win"),
         "it didn't quit");
}
END_TEST

START_TEST(saved_moves_play_as_typed_ones) {
  char typed[CAPTURE_SIZE];
  snprintf(typed, sizeof typed, "%s",
           play("twos play AABBA", "3 2\\n\\n1 3\\n"));
  expect(strstr(typed, "You win"), "the typed moves didn't win");
  expect_said("twos play AABBA", "\\357\\273\\2773 2\\r\\n\\r\\n1 3",
              typed);
  expect_said("twos play AABBA", "3 2\\t\\r\\r1 3\\r", typed);
  expect_mention("printf '\\377\\3761' | abgames twos play AA", 2,
                 "UTF-16");
}
END_TEST

START_TEST(mistakes_are_asked_again) {
  expect_said("twos play AAB", "2 2\\n", "not all equal");
  expect_said("twos play AAB", "0 2\\n", "off the board");
  expect_said("twos play AA",
              "\\nx\\n1\\n1 2 3\\n-1 2\\n99999999999999999999999 "
              "2\\n%0500d\\n1 2\\n",
              "You win");
  expect_said("abba play ABA", "2\\n", "no AB starts there");
  expect_fault("abgames twos play ABC", "", "expected A or B");
  expect_fault("abgames twos play $(printf %0100d 0 | tr 0 A)", "",
               "limit of 99");
  expect_fault("abgames abba play --side carl", "", "abel or bart");
  expect_fault("abgames twos play AA --seed 1", "", "one or the other");
  expect_fault("abgames twos play --side abel", "", "no sides");
  expect_mention("abgames twos play AA </dev/zero", 2, "no end");
}
END_TEST

START_TEST(the_opponent_punishes_a_mistake) {
  expect_said("abba play ABBAB", "4\\n", "Bart can't move. You win!");
  expect_said("abba play ABBAB", "1\\n", "threw the win away");
  expect_said("abba play --side bart ABBAB", "", "Abel      ABB[AB]");
  expect_said("abba play --side bart BA", "", "Abel can't move. You win!");
}
END_TEST

static void follow_hints(const char *arguments) {
  char typed[256] = "hint\\n";
  for (const char *said;
       !strstr(said = play(arguments, typed), "You win");) {
    const char *hint = NULL;
    for (; (said = strstr(said, "Try ")); said++) hint = said + 4;
    size_t used = strlen(typed);
    expect(hint && used < 200, "the hints lead nowhere");
    snprintf(typed + used, sizeof typed - used, "%.*s\\nhint\\n",
             (int)strcspn(hint, "."), hint);
  }
}

START_TEST(hints_win_every_dealt_board) {
  const char *games[] = {"twos play", "abba play", "abba play --side bart"};
  for (size_t i = 0; i < 12; i++) {
    char arguments[64];
    snprintf(arguments, sizeof arguments, "%s --seed %zu", games[i % 3], i);
    follow_hints(arguments);
  }
}
END_TEST

void add_tests(Suite *suite) {
  add_test(suite, twos_is_won_lost_and_undone);
  add_test(suite, saved_moves_play_as_typed_ones);
  add_test(suite, mistakes_are_asked_again);
  add_test(suite, the_opponent_punishes_a_mistake);
  add_test(suite, hints_win_every_dealt_board);
}
