// abgames check, and the checker beneath it.
#include "04-winning-moves/moves.h"
#include "fuzz/checker_property.h"
#include "judge/survivors.h"
#include "support/harness.h"
#include "support/shell.h"

#include <stdio.h>

// The files' texts are printf formats. A NULL `answer` leaves that out.
static void expect_check(const char *game, const char *input,
                         const char *output, const char *answer, int status,
                         const char *text) {
  char command[512];
  snprintf(command, sizeof command,
           "cd $T; printf '%s' >in; printf -- '%s' >out; printf -- '%s' "
           ">ans; abgames %s check in out %s",
           input, output, answer ? answer : "", game, answer ? "ans" : "");
  expect_mention(command, status, text);
}

static void expect_sample(const char *output, int status,
                          const char *text) {
  expect_check("twos", "9\\nABAABBBAA\\n", output, NULL, status, text);
}

START_TEST(any_winning_list_is_accepted) {
  expect_sample("4\\n6 2\\n3 2\\n2 2\\n1 3\\n", 0, "ok ");
  expect_sample("\\357\\273\\2774 \\r\\n3 2\\r\\n\\r\\n2 2\\t2 2\\r1 3", 0,
                "ok ");
  expect_check("twos", "AB\\nAA", "-1\\n1\\n1 2", "-1 1 1 2", 0, "2 of 2");
  expect_check("abba", "2 5 ABAAB 5 AABBA", "Abel \\r\\nBart",
               "Abel\\nBart\\n", 0, "ok ");
}
END_TEST

START_TEST(wrong_answers_are_explained) {
  expect_sample("2\\n3 2\\n1 2\\n", 1,
                "move 2 (1 2): those letters are not all equal (7 left, "
                "with AB there)");
  expect_sample("1\\n9 2\\n", 1, "move 1 (9 2): that is off the board");
  expect_sample("1\\n0 2\\n", 1, "off the board");
  expect_sample("1\\n-3 2\\n", 1, "off the board");
  expect_sample("1\\n3 1\\n", 1, "a move takes 2 or 3 letters");
  expect_check("twos", "AAAA", "1 1 4", NULL, 1,
               "a move takes 2 or 3 letters (4 left, with AAA there)");
  expect_sample("1\\n1 3\\n", 1,
                "wrong answer move 1 (1 3): those letters");
  expect_check("twos", "AAA", "1 1 2", NULL, 1,
               "leave 1 of the 3 letters\n");
  expect_check("twos", "AB", "0", NULL, 1, "the answer is -1");
  expect_sample("-1\\n", 1,
                "these moves empty the board: 3 2, 2 2, 2 2, 1 3\n");
  expect_check("twos", "AABBAABBAABBAABBAABBAABBAABBAABBAABBAABB", "-1",
               NULL, 1, ", ...\n");
  expect_check("twos", "AAAAAAAAAAAAAAAAAAAAAAAA", "-1", NULL, 1,
               ": 1 3, 1 3, 1 3, 1 3, 1 3, 1 3, 1 3, 1 3\n");
  expect_check("abba", "AB\\nABA\\nBA", "Abel Bart Abel", NULL, 1,
               "board 2: it says Bart, but the value is *");
}
END_TEST

START_TEST(malformed_output_is_exit_2) {
  expect_sample("", 2, "line 1, column 1: expected the number of moves");
  expect_sample("4\\n6 2\\n3 2\\n", 2, "found the end of the input");
  expect_sample("4\\n6 2\\n3 2\\n2 2\\n1 3\\n1 2", 2,
                "line 6, column 1: expected nothing");
  expect_sample("-2", 2, "the only negative answer is -1");
  expect_sample("1\\n6,2", 2, "found ','");
  expect_sample("99999999999999999999", 2, "too many digits");
  expect_check("abba", "AB", "abel", NULL, 2, "expected Abel or Bart");
  expect_check("abba", "AB\\nBA", "AbelBart", NULL, 2, "column 5");
  expect_check("abba", "AB", "Abel Abel", NULL, 2, "expected nothing");
  expect_mention("abgames abba check $T/in $T/none", 2, "can't open");
}
END_TEST

START_TEST(what_is_not_the_contestants_fault_is_exit_3) {
  expect_check("twos", "3 AA", "1 1 2", NULL, 3, "in:1:3");
  expect_check("abba", "2 2 AB", "Bart", NULL, 3, "the number of cases");
  expect_check("twos", "AA", "1 1 2", "-1", 3, "ans: wrong answer");
  expect_check("twos", "AA", "1 1 2", "", 3, "ans: malformed");
  expect_mention("abgames twos check $T/none $T/out", 3, "can't open");
  expect_mention("abgames twos check $T/in $T/out $T/none", 3,
                 "can't open");
  expect_mention("abgames twos check $T $T/out", 3, "can't read");
  expect_mention("abgames twos check $T/in", 3, "usage");
  expect_mention("abgames twos check --fast a b", 3, "no option");
  expect_mention("abgames twos check - -", 3, "only one");
}
END_TEST

// The right answer `out`, the wrong one `bad`, and their input `in`.
#define FILES "cd $T; echo 2 AA >in; echo 1 1 2 >out; echo -1 >bad; "

START_TEST(the_verdict_is_on_standard_error_in_testlibs_words) {
  expect_output(FILES "for o in out bad in; do "
                      "abgames twos check in $o out 2>&1 >>stdout | "
                      "cut -c 1-20; done; cat stdout",
                "ok 1 of 1 right\nwrong answer it says\n"
                "wrong output format \n");
  expect_mention(FILES "abgames twos check in out bad", 3, "FAIL bad: ");
  expect_mention("abgames twos check", 3, "FAIL abgames: usage");
}
END_TEST

START_TEST(testlibs_other_arguments_are_taken) {
  expect_mention(FILES "abgames twos check --testset tests --group '' "
                       "in out out report -APPES --",
                 0, "ok ");
  expect_output(FILES "abgames twos check in bad out report --group 1 "
                      "2>err; echo $?; cat report",
                "1\nit says -1, but these moves empty the board: 1 2");
  expect_output(
      FILES "echo '<' >bad; "
            "abgames twos check in bad out report -appes 2>err; "
            "cat report",
      "<?xml version=\"1.0\" encoding=\"windows-1251\"?>"
      "<result outcome = \"presentation-error\">line 1, column 1: "
      "expected the number of moves, or -1, found '&#60;'"
      "</result>\n");
  expect_mention(FILES "abgames twos check none out out report -appes "
                       "2>err; cat report",
                 0, "\"fail\">none: can't open");
}
END_TEST

START_TEST(a_report_is_written_or_it_is_exit_3) {
  expect_mention(FILES "abgames twos check in out out none/report", 3,
                 "can't write the report");
  expect_mention(FILES "abgames twos check in out out ./in", 3,
                 "would overwrite in");
  expect_mention(FILES "abgames twos check in out out -appes", 3, "REPORT");
  expect_mention(FILES "abgames twos check in out out a b", 3, "REPORT");
}
END_TEST

START_TEST(check_is_known_wherever_it_stands) {
  expect_mention("abgames -- twos check $T/none x", 3, "can't open");
  expect_mention("abgames --group 1 twos check $T/none x", 3, "can't open");
  expect_mention("abgames --fast 1 twos check a b", 3, "no option");
  expect_fault("abgames twos -i check solve", "", "can't open");
  expect_fault("abgames twos solve check", "", "expected a board");
}
END_TEST

static void check_survivors(const Board *board) {
  Random random = {board->length};
  Survivors left;
  Board closed = {0};
  expect_memory(survivors_init(&left, board) &&
                board_append(&closed, board));
  for (size_t at = 0; closed.length > 0;) {
    // Mostly near the last place, as moves are, but sometimes anywhere.
    size_t hop = random_below(&random, 8) ? 3 : closed.length;
    at += closed.length - 1 + (size_t)random_below(&random, hop);
    at %= closed.length;
    expect_equal("count", closed.length, left.count);
    expect_equal("letter", board_letter(&closed, at),
                 survivors_take(&left, at));
    board_delete(&closed, (Span){at, at + 1});
  }
  survivors_free(&left);
  board_free(&closed);
}

START_TEST(survivors_match_a_board_that_closes_up) {
  for (size_t length = 1; length < 700; length += length < 130 ? 1 : 21)
    for_each_in_family("random", TWOS, length, 2, check_survivors);
}
END_TEST

static void append_move(void *text, Move move) {
  sprintf(strchr(text, '\0'), "%zu %zu\n", move.at + 1, move.count);
}

// The right answer, and then the same with a byte or two changed.
static void check_mutations(const Board *board) {
  static Random random = {5};
  char right[2048] = "-1\n", text[sizeof right];
  Split split;
  expect_memory(split_board(board, &split));
  if (split.winnable) {
    Plan plan = make_plan(board, split);
    sprintf(right, "%zu\n", count_moves(&plan));
    play_moves(&plan, append_move, right);
  }
  size_t size = strlen(right);
  expect_equal("ruling", ACCEPTED,
               ruling_on(TWOS, board, (Text){right, size}));
  for (size_t round = 0; round < 40; round++) {
    memcpy(text, right, size + 1);
    for (size_t i = 0; i <= round % 2; i++) {
      size_t at = (size_t)random_below(&random, size);
      text[at] = "0122334 \n\r-+x"[random_below(&random, 14)];
    }
    const char *broken =
        checker_property(board, (Text){text, size - round % 3});
    expect(!broken, "%s on \"%.*s\"", broken, (int)size, text);
  }
}

START_TEST(checker_agrees_with_a_naive_judge) {
  for_each_board(8, check_mutations);
  for_each_in_family(NULL, TWOS, 150, 5, check_mutations);
}
END_TEST

void add_tests(Suite *suite) {
  add_test(suite, any_winning_list_is_accepted);
  add_test(suite, wrong_answers_are_explained);
  add_test(suite, malformed_output_is_exit_2);
  add_test(suite, what_is_not_the_contestants_fault_is_exit_3);
  add_test(suite, the_verdict_is_on_standard_error_in_testlibs_words);
  add_test(suite, testlibs_other_arguments_are_taken);
  add_test(suite, a_report_is_written_or_it_is_exit_3);
  add_test(suite, check_is_known_wherever_it_stands);
  add_test(suite, survivors_match_a_board_that_closes_up);
  add_test(suite, checker_agrees_with_a_naive_judge);
}
