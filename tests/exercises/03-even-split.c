#include "support/twos_cuts.h"

START_TEST(every_cut) {
  const Flags *flags = word_flags(small_of("10100101"));
  for (size_t cut = 1; cut < 8; cut += 2)
    expect_bool("the cut works", cut == 1 || cut == 7,
                cut_works(flags, cut));
}
END_TEST

START_TEST(no_cut_to_spare) {
  for (size_t m = 2; m <= 40; m += 2)
    for (size_t only = 1; only < m; only += 2) {
      note_case(m, "%zu flags, with 1s at the middles of cut %zu", m, only);
      uint64_t bits = (uint64_t)1 << middle_of((Span){0, only}) |
                      (uint64_t)1 << middle_of((Span){only, m});
      const Flags *flags = word_flags((Small){bits, m});
      for (size_t cut = 1; cut < m; cut += 2)
        expect_bool("the cut works", cut == only, cut_works(flags, cut));
    }
}
END_TEST

// `gap` is the last gap measured on this side. Middles only move right,
// so each side measures each gap once at most.
static bool wins_on_the_way(const Flags *flags, Span part, Span *gap) {
  size_t middle = middle_of(part);
  if (flags->is_long[middle]) return true;
  if (middle >= gap->end) {
    *gap = (Span){middle, middle};
    while (gap->begin > 0 && !flags->is_long[gap->begin - 1]) gap->begin--;
    while (gap->end < flags->count && !flags->is_long[gap->end]) gap->end++;
  }
  return !gap_blocks(gap->end - gap->begin, part);
}

static size_t cut_without_table(const Flags *flags) {
  Span left = {0, 0}, right = {0, 0};
  for (size_t cut = 1; cut < flags->count; cut += 2)
    if (wins_on_the_way(flags, (Span){0, cut}, &left) &&
        wins_on_the_way(flags, (Span){cut, flags->count}, &right))
      return cut;
  return 0;
}

static void check_without_table(Small word) {
  const Flags *flags = word_flags(word);
  expect_equal("cut", split_by_rescanning(flags).cut,
               cut_without_table(flags));
}

static void check_long_without_table(const Board *board) {
  Flags flags;
  expect_memory(flags_init(&flags, board));
  if (flags.count % 2 == 0)
    expect_equal("cut", split_of(board).cut, cut_without_table(&flags));
  flags_free(&flags);
}

START_TEST(no_table) {
  for_each_even_word(2, 16, check_without_table);
  for_each_in_family(NULL, TWOS, 500000, 1, check_long_without_table);
}
END_TEST

static void expect_nothing_to_cut(Split split) {
  expect_bool("winnable", true, split.winnable);
  expect_equal("cut", 0, split.cut);
  expect_equal("runs", 0, split.runs);
}

START_TEST(the_empty_board_is_winnable) {
  const Board *board = board_of("");
  Flags flags;
  expect_memory(flags_init(&flags, board));
  expect_nothing_to_cut(split_by_rescanning(&flags));
  Split split = {false, 1, 1};
  expect_memory(find_split(&flags, &split));
  expect_nothing_to_cut(split);
  expect_nothing_to_cut(split_of(board));
  flags_free(&flags);
}
END_TEST

void add_tests(Suite *suite) {
  add_test(suite, the_empty_board_is_winnable);
  add_test(suite, every_cut);
  add_test(suite, no_cut_to_spare);
  add_test(suite, no_table);
}
