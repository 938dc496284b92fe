// The short cuts that `abgames` takes in reading boards and printing
// answers.
#include "support/harness.h"
#include "support/shell.h"

// Shell text that defines `row LETTER COUNT`.
#define ROW "row() { printf \"%$2s\" '' | tr ' ' $1; }; "

// A value within 999 of 0 is spelt once, and remembered.
START_TEST(values_are_spelt_on_both_sides_of_the_limit) {
  expect_output(ROW
                "for n in 999 1000 999; do "
                "echo $(row A $n)$(row B $n); "
                "echo $(row B $n)$(row A $n)BA; done | abgames abba value",
                "999\n-999*\n1000\n-1000*\n999\n-999*\n");
}
END_TEST

START_TEST(winners_are_named_on_both_sides_of_the_limit) {
  expect_output(ROW
                "for n in 999 1000 999; do "
                "echo $(row A $n)$(row B $n); "
                "echo $(row B $n)$(row A $n); done | abgames abba solve",
                "Abel\nBart\nAbel\nBart\nAbel\nBart\n");
}
END_TEST

START_TEST(a_wrapped_board_gets_the_same_answer) {
  expect_output("abgames abba gen --family barely-won --size 100000 | "
                "fold -w 70 | abgames abba value",
                "*\n");
  expect_output("abgames twos gen --family barely-lost --size 100000 | "
                "fold -w 70 | abgames twos verdict",
                "lose\n");
}
END_TEST

// Every board of up to 17 letters, twice. A blank after a board keeps it
// from the quick way, and so from the table of tiny boards.
START_TEST(remembered_verdicts_are_the_streamed_ones) {
  expect_output("all() { awk 'function grow(s) { if (s != \"\") print s; "
                "if (length(s) < 17) { grow(s \"A\"); grow(s \"B\") } } "
                "BEGIN { grow(\"\"); grow(\"\") }'; }; "
                "{ all | abgames twos verdict | cksum; "
                "all | sed 's/$/ /' | abgames twos verdict | cksum; } | "
                "uniq -c | awk '{ print $1, ($3 > 2000000) }'",
                "2 1\n");
}
END_TEST

void add_tests(Suite *suite) {
  add_test(suite, values_are_spelt_on_both_sides_of_the_limit);
  add_test(suite, winners_are_named_on_both_sides_of_the_limit);
  add_test(suite, remembered_verdicts_are_the_streamed_ones);
  add_test(suite, a_wrapped_board_gets_the_same_answer);
}
