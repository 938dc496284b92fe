// solve, verdict, value, count and explain, through the command line.
#include "support/abba_oracle.h"
#include "support/shell.h"

#include <stdio.h>

START_TEST(samples_are_solved) {
  expect_output("printf '9\\nABAABBBAA\\n' | abgames twos solve",
                "4\n3 2\n2 2\n2 2\n1 3\n");
  expect_output(
      "printf '2\\n5\\nABAAB\\n5\\nAABBA\\n' | abgames abba solve",
      "Abel\nBart\n");
  expect_output("abgames twos solve ABA aa", "-1\n1\n1 2\n");
  expect_output("abgames twos verdict ABBA ABAB A", "win\nlose\nlose\n");
  expect_output("abgames abba value A ABA AABB ABAAB BAAABBA BAABA",
                "0\n*\n2\n1*\n-1\n-1*\n");
}
END_TEST

START_TEST(boards_come_from_files_too) {
  expect_output("printf '\\357\\273\\2772\\r\\naa' >$T/in; abgames twos "
                "verdict -i $T/in",
                "win\n");
  expect_output("echo ab | abgames abba solve --input -", "Abel\n");
  expect_output("(echo 2 2 AB; sleep 0.1; echo 2 BA) | abgames abba solve",
                "Abel\nBart\n");
}
END_TEST

START_TEST(counts_are_exact) {
  expect_output("abgames twos count 20", "945214\n");
  expect_output("abgames twos count 0; abgames abba count 0", "1\n0\n");
  for (size_t n = 1; n <= 14; n++) {
    unsigned wins = 0;
    for (uint64_t bits = 0; bits < boards_of_length(n); bits++)
      wins += oracle_wins(&(Board){&bits, n, 1}, ABEL);
    char command[64], count[64];
    snprintf(command, sizeof command, "abgames abba count %zu", n);
    snprintf(count, sizeof count, "%u\n", wins);
    expect_output(command, count);
  }
  expect_fault("abgames twos count 65", "", "from 0 to 64, not '65'");
  expect_fault("abgames abba count 65", "", "from 0 to 64");
  expect_fault("abgames abba count 3x", "", "not '3x'");
}
END_TEST

START_TEST(ten_million_letters_work) {
  expect_output("for f in barely-won barely-lost; do for g in 'twos "
                "verdict' 'abba value'; do "
                "abgames ${g% *} gen --family $f --size 10000000 | abgames "
                "$g; done; done",
                "win\n*\nlose\n0\n");
  expect_mention(
      "abgames twos gen --family nested --size 10000000 >$T/in; "
      "abgames twos solve <$T/in >$T/out; abgames twos check $T/in $T/out",
      0, "");
}
END_TEST

START_TEST(explanations_fit_and_have_no_colour) {
  expect_mention("abgames twos explain ABAABBBAA", 0, "flags");
  expect_mention("abgames abba explain ABAAB", 0, "1*");
  expect_output(
      "for g in twos abba; do for f in random growing three-runs "
      "barely-won barely-lost; do "
      "for w in 40 61 80; do abgames $g gen --family $f --size 20001 | "
      "COLUMNS=$w abgames $g explain | awk -v w=$w 'length > w || /\\033/; "
      "END { if (NR < 3 || NR > 150) print NR, \"lines\" }'; done; done; "
      "done",
      "");
}
END_TEST

START_TEST(bad_input_stops_at_the_fault) {
  expect_fault("printf 'AA\\nAXA\\nBB\\n' | abgames twos verdict", "win\n",
               "abgames: <stdin>:2:2: expected A or B, found 'X'");
  expect_fault("abgames abba solve AB 2 AB", "Abel\n",
               "<argument 2>:1:1: ");
  expect_fault("abgames abba solve ''", "", "expected a board");
  expect_fault("abgames twos solve", "", "expected a board");
  expect_fault("cd $T; echo 3 AA >in; abgames twos solve -i in", "",
               " in:1:3: ");
  expect_fault("abgames twos solve -i $T/none", "", "none: can't open");
  expect_fault("abgames twos solve -i $T", "", "can't read");
  expect_fault("abgames twos solve -i \"$(printf 'a\\nb\\033')\"", "",
               "a?b?:");
  expect_fault("echo 2000000001 A | abgames twos verdict", "",
               "limit of 2000000000");
  expect_fault("echo 100000001 A | abgames twos solve", "",
               "limit of 100000000 ");
}
END_TEST

START_TEST(endless_input_is_refused) {
  expect_fault("abgames abba solve </dev/zero", "", "a zero byte");
  expect_fault("yes '' 2>&- | abgames abba solve", "", "blanks in a row");
  expect_fault("tr '\\0' 0 </dev/zero 2>&- | abgames abba solve", "",
               "too many digits");
  expect_fault("tr '\\0' A </dev/zero 2>&- | abgames twos solve", "",
               "over the limit");
}
END_TEST

// The sanitizers can't start under a cap, and macOS ignores one.
START_TEST(a_memory_cap_is_met_with_a_message) {
  expect_fault("ulimit -v 30000; echo 1 2000000000 AB | abgames abba solve",
               "", "has only 2");
  expect_fault(
      "tr '\\0' A </dev/zero 2>&- | (ulimit -v 30000; abgames abba solve)",
      "", "out of memory");
  expect_mention("abgames twos gen --family random --size 10000000 | "
                 "(ulimit -v 30000; abgames twos explain)",
                 2, "out of memory");
}
END_TEST

START_TEST(a_failed_write_is_an_error) {
  expect_fault("abgames abba solve AB >&-", "", "can't write");
  if (shell("test -w /dev/full")->status != 0) return;
  expect_fault("abgames twos solve AA >/dev/full", "", "No space left");
  expect_fault("abgames twos explain AA >/dev/full", "", "can't write");
  expect_fault("abgames --help >/dev/full", "", "can't write");
  expect_fault("yes AB 2>&- | abgames abba value >/dev/full", "",
               "can't write");
}
END_TEST

START_TEST(usage_is_explained) {
  expect_mention("abgames --help", 0, "twos verdict [-i FILE | BOARD...]");
  expect_mention("abgames twos solve -h", 0, "barely-won");
  expect_mention("abgames --version", 0, "abgames 2.");
  expect_fault("abgames", "", "name a game");
  expect_fault("abgames chess solve", "", "not 'chess'");
  expect_fault("abgames twos", "", "name a command");
  expect_fault("abgames twos value AA", "", "twos has no command 'value'");
  expect_fault("abgames twos solve --fast", "", "no option --fast");
  expect_fault("abgames twos solve -x", "", "no option -x");
  expect_fault("abgames twos solve -i", "", "-i needs a value");
  expect_fault("abgames twos solve -i a -i b", "", "given twice");
  expect_fault("abgames twos solve --seed 1", "", "doesn't take --seed");
  expect_fault("abgames twos solve -i file AA", "",
               "usage: abgames twos solve");
  expect_fault("abgames twos count", "", "usage: abgames twos count N");
}
END_TEST

START_TEST(slips_of_usage_are_named_truly) {
  expect_fault("abgames twos solve README.md", "", "put -i before it");
  expect_output("cd $T; touch ab; abgames abba solve ab", "Abel\n");
  expect_fault("abgames twos stress python3 -u mine.py", "",
               "put -- before PROGRAM");
  expect_fault("abgames --help=twos", "", "no option --help=twos");
  expect_fault("abgames twos solve -\342\200\223input", "", "no option -?");
  expect_mention("abgames check in out", 3, "twos or abba");
}
END_TEST

START_TEST(options_may_stand_anywhere) {
  expect_output("export POSIXLY_CORRECT=1; "
                "abgames twos gen --family pairs --size 5; "
                "abgames --size=3 twos --family pairs gen; "
                "abgames -- twos verdict AA",
                "5\nAABBA\n3\nAAB\nwin\n");
  expect_fault("abgames --seed 1 twos stress python3 -u mine.py", "",
               "put -- before PROGRAM");
}
END_TEST

static bool memory_can_be_capped(void) {
#if defined(__has_feature)
  if (__has_feature(address_sanitizer)) return false;
#endif
#if defined(__SANITIZE_ADDRESS__) || !defined(__linux__)
  return false;
#else
  return true;
#endif
}

void add_tests(Suite *suite) {
  add_test(suite, samples_are_solved);
  add_test(suite, boards_come_from_files_too);
  add_test(suite, counts_are_exact);
  add_test(suite, ten_million_letters_work);
  add_test(suite, explanations_fit_and_have_no_colour);
  add_test(suite, bad_input_stops_at_the_fault);
  add_test(suite, endless_input_is_refused);
  if (memory_can_be_capped())
    add_test(suite, a_memory_cap_is_met_with_a_message);
  add_test(suite, a_failed_write_is_an_error);
  add_test(suite, usage_is_explained);
  add_test(suite, options_may_stand_anywhere);
  add_test(suite, slips_of_usage_are_named_truly);
}
