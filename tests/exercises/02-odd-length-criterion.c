#include "02-odd-length-criterion/criterion.h"
#include "support/flag_words.h"

static bool blocked(Small word) {
  return is_blocked(word_flags(word), (Span){0, word.length});
}

START_TEST(exercise_1_at_a_glance) {
  ck_assert(oracle_word(small_of("000010000")));
  ck_assert(!oracle_word(small_of("111100001")));
  Small word = small_of("010001000");
  const size_t positions[] = {6, 5, 4, 2};
  const char *const words[] = {"0100100", "01010", "011", "1"};
  for (size_t i = 0; i < 4; i++) {
    ck_assert(flag_at(word, positions[i] - 1));
    word = flag_move(word, positions[i] - 1);
    ck_assert_str_eq(word_text(word), words[i]);
  }
}
END_TEST

static bool blocked_in_one_pass(const Flags *flags) {
  size_t k = flags->count / 2, zeros = 0, longest = 0;
  for (size_t at = 0; at < flags->count; at++) {
    zeros = flags->is_long[at] ? 0 : zeros + 1;
    if (zeros > longest) longest = zeros;
  }
  return !flags->is_long[k] && longest >= k;
}

static void check_one_pass(Small word) {
  if (word.length % 2 == 0) return;
  bool expected = blocked(word);
  expect_bool("blocked", expected, blocked_in_one_pass(word_flags(word)));
}

START_TEST(exercise_2_another_wording) {
  for_each_word(15, check_one_pass);
}
END_TEST

START_TEST(exercise_3_counting_blocked_words) {
  for (size_t k = 0; k <= 8; k++) {
    size_t m = 2 * k + 1, count = 0;
    note_case(m, "all words of %zu flags", m);
    for (Small word = {0, m}; word.bits >> m == 0; word.bits++)
      count += blocked(word);
    expect_equal("blocked words", (k + 1) << k, count);
  }
}
END_TEST

void add_tests(Suite *suite) {
  add_test(suite, exercise_1_at_a_glance);
  add_test(suite, exercise_2_another_wording);
  add_test(suite, exercise_3_counting_blocked_words);
}
