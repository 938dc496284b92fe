#include "support/twos_cuts.h"
#include "support/twos_oracle.h"

static void expect_split(size_t cut, size_t runs, Split split) {
  expect_bool("split.winnable", cut > 0, split.winnable);
  expect_equal("split.cut", cut, split.cut);
  expect_equal("split.runs", runs, split.runs);
}

static Split found_split(const Flags *flags) {
  Split split = {0};
  note_call("find_split(flags, &split)");
  expect_bool("result", true, find_split(flags, &split));
  return split;
}

static Split rescanned_split(const Flags *flags) {
  note_call("split_by_rescanning(flags)");
  return split_by_rescanning(flags);
}

static Split board_split(const Board *board) {
  note_call("split_board(board, &split)");
  return split_of(board);
}

static void check_examples(Split (*splitter)(const Flags *flags)) {
  static const struct {
    const char *word;
    size_t cut;
  } examples[] = {{"0", 0},    {"1", 1},      {"01", 0},      {"11", 1},
                  {"010", 3},  {"101", 0},    {"0101", 3},    {"1111", 1},
                  {"1001", 0}, {"010010", 3}, {"01001010", 3}};
  for (size_t i = 0; i < sizeof examples / sizeof *examples; i++) {
    Small word = small_of(examples[i].word);
    expect_split(examples[i].cut, word.length, splitter(word_flags(word)));
  }
}

START_TEST(rescanning_splits_the_examples) {
  check_examples(rescanned_split);
}
END_TEST

START_TEST(find_split_splits_the_examples) { check_examples(found_split); }
END_TEST

START_TEST(split_board_splits_the_examples) {
  expect_split(0, 1, board_split(board_of("A")));
  expect_split(1, 2, board_split(board_of("AABB")));
  expect_split(3, 6, board_split(board_of("ABBABAAB")));
  expect_split(0, 6, board_split(board_of("AABABABB")));
  expect_split(5, 5, board_split(board_of("ABAABBBAA")));
}
END_TEST

static void check_verdict(const Board *board) {
  expect_bool("split.winnable", oracle_winnable(board),
              board_split(board).winnable);
}

START_TEST(verdict_agrees_with_search) {
  for_each_board(TWOS_EXHAUSTIVE, check_verdict);
}
END_TEST

static size_t smallest_cut(const Flags *flags) {
  size_t m = flags->count;
  if (m % 2 == 1) return is_blocked(flags, (Span){0, m}) ? 0 : m;
  size_t cut = 1;
  while (cut < m && !cut_works(flags, cut)) cut += 2;
  return cut < m ? cut : 0;
}

static void check_rescanning(Small word) {
  const Flags *flags = word_flags(word);
  expect_split(smallest_cut(flags), word.length, rescanned_split(flags));
}

START_TEST(rescanning_finds_the_smallest_cut) {
  for_each_word(16, check_rescanning);
}
END_TEST

static void check_find_split(Small word) {
  const Flags *flags = word_flags(word);
  expect_split(smallest_cut(flags), word.length, found_split(flags));
}

START_TEST(find_split_finds_the_smallest_cut) {
  for_each_word(16, check_find_split);
}
END_TEST

// OEIS A066345.
START_TEST(published_counts_of_flag_words) {
  static const int counts[] = {1,  1,   4,   7,   20,   39,
                               96, 191, 432, 863, 1856, 3711};
  for (size_t m = 1; m <= 12; m++) {
    note_case(m, "all words of %zu flags", m);
    int won = 0;
    for (uint64_t bits = 0; bits < boards_of_length(m); bits++)
      won += found_split(word_flags((Small){bits, m})).winnable;
    expect_equal("words won", counts[m - 1], won);
  }
}
END_TEST

// Can inner moves alone leave nothing but one or two 1s?
static bool reduces(Small word) {
  if (word.length <= 2) return word.bits == low_bits(word.length);
  for (size_t at = 1; at + 1 < word.length; at++)
    if ((word.bits >> at & 1) && reduces(flag_move(word, at))) return true;
  return false;
}

static void check_two_parts(Small word) {
  bool some_cut = false;
  for (size_t cut = 1; cut < word.length; cut += 2)
    some_cut |= reduces(small_delete(word, cut, word.length - cut)) &&
                reduces(small_delete(word, 0, cut));
  expect_bool("two parts that reduce to 1", reduces(word), some_cut);
}

START_TEST(lemma_two_parts) { for_each_even_word(2, 12, check_two_parts); }
END_TEST

static size_t whole_gap(const Flags *flags, size_t at) {
  size_t length = 0;
  for (size_t i = at; i < flags->count && !flags->is_long[i]; i++) length++;
  while (length > 0 && at > 0 && !flags->is_long[--at]) length++;
  return length;
}

static void check_overhang(Small word) {
  const Flags *flags = word_flags(word);
  for (size_t begin = 0; begin < word.length; begin++)
    for (Span part = {begin, begin + 1}; part.end <= word.length;
         part.end += 2)
      expect_bool("blocked by the whole gap", is_blocked(flags, part),
                  gap_blocks(whole_gap(flags, middle_of(part)), part));
}

START_TEST(lemma_overhang) { for_each_word(14, check_overhang); }
END_TEST

static bool needs_an_inner_cut(const Board *board) {
  Flags flags;
  expect_memory(flags_init(&flags, board));
  size_t m = flags.count;
  bool needs = m % 2 == 0 && oracle_winnable(board) &&
               !cut_works(&flags, 1) && !cut_works(&flags, m - 1);
  flags_free(&flags);
  return needs;
}

static void check_outer_cuts_suffice(const Board *board) {
  expect_bool("needs an inner cut", false, needs_an_inner_cut(board));
}

START_TEST(outermost_cuts_fail_first_at_eight_letters) {
  for_each_board(7, check_outer_cuts_suffice);
  expect_bool("needs an inner cut", true,
              needs_an_inner_cut(board_of("ABBABAAB")));
}
END_TEST

static void check_against_table(const Board *board) {
  Flags flags;
  bool winnable = false;
  expect_memory(flags_init(&flags, board));
  expect_memory(table_winnable(&flags, &winnable));
  Split split = rescanned_split(&flags);
  expect_bool("split.winnable", winnable, split.winnable);
  expect_split(split.cut, flags.count, found_split(&flags));
  expect_split(split.cut, flags.count, board_split(board));
  flags_free(&flags);
}

START_TEST(families_agree_with_the_interval_table) {
  for (size_t length = 19; length <= 130; length += 37)
    for_each_in_family(NULL, TWOS, length, 10, check_against_table);
}
END_TEST

static void expect_long_board(const Board *board, bool won) {
  Flags flags;
  expect_memory(flags_init(&flags, board));
  expect_bool("split.winnable", won, found_split(&flags).winnable);
  flags_free(&flags);
  expect_bool("split.winnable", won, board_split(board).winnable);
}

static void check_won(const Board *b) { expect_long_board(b, true); }
static void check_lost(const Board *b) { expect_long_board(b, false); }

// Rescanning would take minutes over the last of these.
START_TEST(large_boards_in_linear_time) {
  for (size_t length = 100; length <= 1000000; length *= 100) {
    uint64_t seeds = length < 1000000 ? 50 : 3;
    for_each_in_family("barely-won", TWOS, length, seeds, check_won);
    for_each_in_family("barely-lost", TWOS, length, seeds, check_lost);
    for_each_in_family("alternating", TWOS, length, 1, check_lost);
  }
}
END_TEST

void add_tests(Suite *suite) {
  add_test_of(suite, split_by_rescanning, rescanning_splits_the_examples);
  add_test_of(suite, split_by_rescanning,
              rescanning_finds_the_smallest_cut);
  add_test_of(suite, find_split, find_split_splits_the_examples);
  add_test_of(suite, find_split, find_split_finds_the_smallest_cut);
  add_test_of(suite, find_split, published_counts_of_flag_words);
  add_test_of(suite, find_split, large_boards_in_linear_time);
  add_test_of(suite, split_board, split_board_splits_the_examples);
  add_test_of(suite, split_board, verdict_agrees_with_search);
  add_test_of(suite, split_board, families_agree_with_the_interval_table);
  add_test(suite, lemma_two_parts);
  add_test(suite, lemma_overhang);
  add_test(suite, outermost_cuts_fail_first_at_eight_letters);
}
