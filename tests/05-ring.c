#include "05-ring/ring.h"
#include "support/twos_cuts.h"
#include "support/twos_oracle.h"

#include <inttypes.h>

static Ring whole_ring(const Board *board) {
  note_call("ring_of(board)");
  return ring_of(board);
}

static Shape shape_of(const Board *board) {
  Ring ring = whole_ring(board);
  note_call("ring_shape(&ring)");
  return ring_shape(&ring);
}

static bool ring_verdict(const Board *board) {
  Ring ring = whole_ring(board);
  note_call("ring_winnable(&ring)");
  return ring_winnable(&ring);
}

static uint64_t counted(size_t n) {
  note_call_with("count_winnable(%zu)", n);
  return count_winnable(n);
}

// How many changes in a row follow position `at`, without going round.
static size_t streak_from(const Board *board, size_t at) {
  size_t end = at + 1;
  while (end < board->length &&
         board_letter(board, end) != board_letter(board, end - 1))
    end++;
  return end - at - 1;
}

static void expect_ring(const Board *board, Ring ring) {
  size_t n = board->length, changes = 0, longest = 0, closing = 0;
  for (size_t at = n; at-- > 0;) {
    size_t streak = streak_from(board, at);
    changes += streak > 0;
    if (streak > longest) longest = streak;
    if (at + streak + 1 == n) closing = streak;
  }
  expect_equal("ring.length", n, ring.length);
  expect_letter("ring.first", board_letter(board, 0), ring.first);
  expect_letter("ring.last", board_letter(board, n - 1), ring.last);
  expect_equal("ring.changes", changes, ring.changes);
  expect_equal("ring.opening", streak_from(board, 0), ring.opening);
  expect_equal("ring.streak", closing, ring.streak);
  expect_equal("ring.longest", longest, ring.longest);
}

static void check_ring_add(const Board *board) {
  Ring ring = {0};
  for (size_t at = 0; at < board->length; at++) {
    // Shorter boards were right, so only the last letter can go wrong.
    if (at + 1 == board->length) note_call("ring_add(&ring, last_letter)");
    ring_add(&ring, board_letter(board, at));
  }
  expect_ring(board, ring);
}

START_TEST(ring_add_keeps_every_field) {
  for_each_board(12, check_ring_add);
}
END_TEST

static void check_ring_of(const Board *board) {
  expect_ring(board, whole_ring(board));
}

START_TEST(ring_of_takes_a_whole_board) {
  expect_equal("ring.length", 0, whole_ring(board_of("")).length);
  for_each_board(12, check_ring_of);
  for_each_in_family(NULL, TWOS, 200, 3, check_ring_of);
}
END_TEST

static size_t longest_ring_gap(const Flags *flags) {
  size_t m = flags->count, longest = 0;
  for (size_t i = 0, zeros = 0; i < 2 * m; i++) {
    zeros = flags->is_long[i % m] ? 0 : zeros + 1;
    if (zeros > longest) longest = zeros;
  }
  return longest < m ? longest : m;
}

// The lemma on streaks: this shape is found from runs, not from changes.
static void check_shape(const Board *board) {
  Flags flags;
  expect_memory(flags_init(&flags, board));
  if (flags.count % 2 == 1 && flags.count > 1) {
    flags.count--;
    flags.is_long[0] = true;
  }
  Shape shape = shape_of(board);
  expect_equal("shape.runs", flags.count, shape.runs);
  expect_equal("shape.gap", longest_ring_gap(&flags), shape.gap);
  flags_free(&flags);
}

START_TEST(shape_counts_runs_and_the_longest_gap) {
  for_each_board(16, check_shape);
  for_each_in_family(NULL, TWOS, 1001, 10, check_shape);
}
END_TEST

static void check_verdict(const Board *board) {
  expect_bool("result", oracle_winnable(board), ring_verdict(board));
}

START_TEST(ring_rule_agrees_with_search) {
  check_verdict(board_of("ABAABBBAA"));
  for_each_board(TWOS_EXHAUSTIVE, check_verdict);
}
END_TEST

static bool passes(Small word) {
  return longest_ring_gap(word_flags(word)) < word.length / 2;
}

static void check_inner_moves(Small word) {
  bool some_move = false;
  for (size_t at = 1; at + 1 < word.length; at++)
    some_move |= (word.bits >> at & 1) && passes(flag_move(word, at));
  expect_bool("an inner move to a passing word", passes(word), some_move);
}

START_TEST(lemmas_failing_stays_and_passing_can_stay) {
  for_each_even_word(4, 14, check_inner_moves);
}
END_TEST

static void check_rotation(const Board *board) {
  Small small = small_from_board(board);
  small.bits |= (small.bits & 1) << small.length;
  small.bits >>= 1;
  Board rotated = small_as_board(&small);
  expect_bool("winnable after a rotation", oracle_winnable(board),
              oracle_winnable(&rotated));
}

START_TEST(rotation_keeps_the_verdict) {
  for_each_board(15, check_rotation);
}
END_TEST

static void check_seam_can_be_ignored(const Board *board) {
  Flags flags;
  expect_memory(flags_init(&flags, board));
  bool half_in_a_row = false;
  for (size_t i = 0, zeros = 0; i < flags.count; i++) {
    zeros = flags.is_long[i] ? 0 : zeros + 1;
    half_in_a_row |= zeros >= flags.count / 2;
  }
  if (flags.count % 2 == 0)
    expect_bool("result", !half_in_a_row, ring_verdict(board));
  flags_free(&flags);
}

START_TEST(the_longest_gap_may_cross_the_seam) {
  for_each_board(5, check_seam_can_be_ignored);
  expect_bool("result", true, ring_verdict(board_of("AABAAB")));
  expect_bool("result", false, ring_verdict(board_of("ABBAAB")));
}
END_TEST

static void check_against_split(const Board *board) {
  expect_bool("result", split_of(board).winnable, ring_verdict(board));
}

static void check_threshold(const Board *board, bool won) {
  Shape shape = shape_of(board);
  expect_equal("shape.gap", shape.runs / 2 - won, shape.gap);
  expect_bool("result", won, ring_verdict(board));
}

static void check_barely_won(const Board *b) { check_threshold(b, true); }
static void check_barely_lost(const Board *b) { check_threshold(b, false); }

START_TEST(large_boards) {
  for_each_in_family(NULL, TWOS, 1000, 50, check_against_split);
  for_each_in_family(NULL, TWOS, 100001, 2, check_against_split);
  for_each_in_family("barely-won", TWOS, 1000000, 3, check_barely_won);
  for_each_in_family("barely-lost", TWOS, 1000000, 3, check_barely_lost);
}
END_TEST

// OEIS A035615.
static const int PUBLISHED[] = {1,      0,      2,     2,     6,     12,
                                26,     58,     126,   278,   602,   1300,
                                2774,   5878,   12350, 25778, 53470, 110332,
                                226610, 463602, 945214};

START_TEST(the_rule_wins_the_published_numbers_of_boards) {
  for (size_t n = 1; n <= 20; n++) {
    // A wrong count names no board, so it ranks after failures that do.
    note_case(SMALL_LIMIT + n, "all boards of %zu letters", n);
    int won = 0;
    for (Small small = {0, n}; small.bits < boards_of_length(n);
         small.bits++) {
      Board board = small_as_board(&small);
      won += ring_verdict(&board);
    }
    expect_equal("boards won", PUBLISHED[n], won);
  }
}
END_TEST

START_TEST(published_counts_of_boards) {
  for (size_t n = 0; n <= 20; n++) {
    note_case(n, "all boards of %zu letters", n);
    expect_equal("result", PUBLISHED[n], counted(n));
  }
}
END_TEST

static uint64_t choose(size_t n, size_t k) {
  uint64_t row[COUNT_LIMIT + 1] = {1};
  while (n-- > 0)
    for (size_t i = k; i > 0; i--) row[i] += row[i - 1];
  return row[k];
}

// No Fibonacci numbers here: after k short runs, the other n - k letters
// form k runs, the last of them long, in C(n - k - 2, k - 1) ways.
START_TEST(counts_up_to_64_letters) {
  for (size_t n = 2; n <= COUNT_LIMIT; n++) {
    note_case(n, "all boards of %zu letters", n);
    uint64_t lost = n % 2 == 0 ? 2 : 0;
    for (size_t k = 1; 2 * k < n; k++)
      lost += 2 * n * choose(n - k - 2, k - 1);
    uint64_t expected = (UINT64_MAX >> (64 - n)) - (lost - 1);
    expect(counted(n) == expected,
           "result: expected %" PRIu64 ", got %" PRIu64, expected,
           count_winnable(n));
  }
}
END_TEST

// Of the words of 2k flags with j 1s, 2k * C(k - 1, j - 1) are lost.
START_TEST(lost_words_by_long_runs) {
  for (size_t k = 1; k <= 7; k++) {
    note_case(2 * k, "all words of %zu flags", 2 * k);
    uint64_t lost[15] = {0};
    for (uint64_t bits = 0; bits < boards_of_length(2 * k); bits++) {
      const Flags *flags = word_flags((Small){bits, 2 * k});
      lost[__builtin_popcountll(bits)] +=
          !split_by_rescanning(flags).winnable;
    }
    for (size_t j = 1; j <= 2 * k; j++)
      expect_equal("lost words", 2 * k * choose(k - 1, j - 1), lost[j]);
  }
}
END_TEST

void add_tests(Suite *suite) {
  add_test_of(suite, ring_add, ring_add_keeps_every_field);
  add_test_of(suite, ring_of, ring_of_takes_a_whole_board);
  add_test_of(suite, ring_shape, shape_counts_runs_and_the_longest_gap);
  add_test_of(suite, ring_winnable, ring_rule_agrees_with_search);
  add_test_of(suite, ring_winnable, the_longest_gap_may_cross_the_seam);
  add_test_of(suite, ring_winnable,
              the_rule_wins_the_published_numbers_of_boards);
  add_test_of(suite, ring_winnable, large_boards);
  add_test_of(suite, count_winnable, published_counts_of_boards);
  add_test_of(suite, count_winnable, counts_up_to_64_letters);
  add_test(suite, lemmas_failing_stays_and_passing_can_stay);
  add_test(suite, rotation_keeps_the_verdict);
  add_test(suite, lost_words_by_long_runs);
}
