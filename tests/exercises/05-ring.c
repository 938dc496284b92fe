#include "05-ring/ring.h"
#include "support/twos_cuts.h"
#include "support/twos_oracle.h"

static void expect_shape(const char *text, Shape expected, bool winnable) {
  const Board *board = board_of(text);
  Ring ring = ring_of(board);
  expect_equal("runs", expected.runs, ring_shape(&ring).runs);
  expect_equal("gap", expected.gap, ring_shape(&ring).gap);
  expect_bool("winnable", winnable, oracle_winnable(board));
}

START_TEST(at_a_glance) {
  expect_shape("ABAABBABBAB", (Shape){8, 4}, false);
  expect_shape("ABAABBABBABA", (Shape){8, 2}, true);
}
END_TEST

static void check_doubling(const Board *board) {
  if (oracle_winnable(board)) return;
  Small small = small_from_board(board);
  bool mended = false, alternates = small.length % 2 == 0;
  for (size_t at = 0; at < small.length; at++) {
    Small longer = {(small.bits & low_bits(at + 1)) |
                        small.bits >> at << (at + 1),
                    small.length + 1};
    Board doubled = small_as_board(&longer);
    mended |= oracle_winnable(&doubled);
    if (at > 0 && small_letter(small, at) == small_letter(small, at - 1))
      alternates = false;
  }
  expect_bool("mended by doubling a letter", !alternates, mended);
}

START_TEST(one_more_letter) { for_each_board(14, check_doubling); }
END_TEST

static uint64_t lost_words(size_t m) {
  note_case(m, "all words of %zu flags", m);
  uint64_t lost = 0;
  for (uint64_t bits = 0; bits < boards_of_length(m); bits++)
    lost += !split_by_rescanning(word_flags((Small){bits, m})).winnable;
  return lost;
}

START_TEST(the_staircase) {
  for (size_t k = 1; k <= 8; k++) {
    expect_equal("lost even words", (k << k) + 1, lost_words(2 * k));
    expect_equal("lost odd words", k << (k - 1), lost_words(2 * k - 1));
  }
}
END_TEST

static size_t larger(size_t a, size_t b) { return a > b ? a : b; }

// What is worth keeping of two boards, neither empty, laid end to end.
static Ring ring_join(Ring left, Ring right) {
  bool change = left.last != right.first;
  size_t across = change ? left.streak + 1 + right.opening : 0;
  bool opens = change && left.opening == left.length - 1;
  bool closes = change && right.streak == right.length - 1;
  return (Ring){.length = left.length + right.length,
                .first = left.first,
                .last = right.last,
                .changes = left.changes + change + right.changes,
                .opening = opens ? across : left.opening,
                .streak = closes ? across : right.streak,
                .longest =
                    larger(across, larger(left.longest, right.longest))};
}

static Ring ring_of_small(Small small) {
  Board board = small_as_board(&small);
  return ring_of(&board);
}

static void check_join(const Board *board) {
  Small small = small_from_board(board);
  Ring whole = ring_of(board);
  for (size_t at = 1; at < small.length; at++) {
    Ring ring =
        ring_join(ring_of_small(small_delete(small, at, small.length - at)),
                  ring_of_small(small_delete(small, 0, at)));
    expect(ring.length == whole.length && ring.first == whole.first &&
               ring.last == whole.last && ring.changes == whole.changes &&
               ring.opening == whole.opening &&
               ring.streak == whole.streak && ring.longest == whole.longest,
           "joined at %zu: expected the whole board's Ring", at);
  }
}

START_TEST(two_halves) { for_each_board(13, check_join); }
END_TEST

START_TEST(the_smallest_rings) {
  expect_shape("A", (Shape){1, 1}, false);
  expect_shape("AA", (Shape){1, 0}, true);
  expect_shape("AAB", (Shape){2, 1}, false);
  expect_shape("ABAB", (Shape){4, 4}, false);
}
END_TEST

// Is this board, read as run lengths, one of the chapter's lists?
static bool spells_a_list(const Board *board) {
  Flags flags;
  expect_memory(flags_init(&flags, board));
  bool is_list = flags.count % 2 == 0 && flags.is_long[flags.count - 1];
  for (size_t run = 0; run < flags.count / 2; run++)
    if (flags.is_long[run]) is_list = false;
  flags_free(&flags);
  return is_list;
}

// Each list is spelt by two boards, one for each first letter.
START_TEST(the_lists_are_counted_by_fibonacci) {
  const size_t lists[] = {[2] = 0, 1, 1, 2, 3, 5, 8, 13, 21, 34, 55};
  for (size_t n = 2; n < sizeof lists / sizeof *lists; n++) {
    note_case(n, "all boards of %zu letters", n);
    size_t boards = 0;
    for (Small small = {0, n}; small.bits >> n == 0; small.bits++) {
      Board board = small_as_board(&small);
      boards += spells_a_list(&board);
    }
    expect_equal("boards that spell a list", 2 * lists[n], boards);
  }
}
END_TEST

static void check_needles(Small word) {
  size_t k = word.length / 2;
  for (size_t cut = 1; cut < word.length; cut += 2)
    expect_equal("places between the middles", k,
                 middle_of((Span){cut, word.length}) -
                     middle_of((Span){0, cut}));
  uint64_t twice_round = word.bits | word.bits << word.length;
  for (size_t at = 0; at < word.length; at++) {
    if (twice_round >> at & low_bits(k)) continue;
    for (size_t cut = 1; cut < word.length; cut += 2)
      expect_bool("the cut works", false, cut_works(word_flags(word), cut));
  }
}

START_TEST(half_spoils_every_cut) {
  for_each_even_word(2, 14, check_needles);
}
END_TEST

void add_tests(Suite *suite) {
  add_test(suite, the_smallest_rings);
  add_test(suite, the_lists_are_counted_by_fibonacci);
  add_test(suite, half_spoils_every_cut);
  add_test(suite, at_a_glance);
  add_test(suite, one_more_letter);
  add_test(suite, the_staircase);
  add_test(suite, two_halves);
}
