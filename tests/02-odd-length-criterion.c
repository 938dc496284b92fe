#include "02-odd-length-criterion/criterion.h"
#include "support/flag_words.h"

#include <stdlib.h>

static bool part_blocked(const Flags *flags, Span part) {
  if (part.begin == 0 && part.end == flags->count)
    note_call("is_blocked(flags, (Span){0, flags->count})");
  else
    note_call_with("is_blocked(flags, (Span){%zu, %zu})", part.begin,
                   part.end);
  return is_blocked(flags, part);
}

static bool word_blocked(Small word) {
  return part_blocked(word_flags(word), (Span){0, word.length});
}

START_TEST(the_middle_of_a_part) {
  for (size_t begin = 0; begin <= 5; begin++)
    for (size_t k = 0; k <= 5; k++) {
      Span part = {begin, begin + 2 * k + 1};
      note_as("part", part.end, "{%zu, %zu}", part.begin, part.end);
      note_call("middle_of(part)");
      expect_equal("result", begin + k, middle_of(part));
    }
}
END_TEST

static void expect_gap(const Flags *flags, Span part, Span gap) {
  note_call_with("middle_gap(flags, (Span){%zu, %zu})", part.begin,
                 part.end);
  Span got = middle_gap(flags, part);
  expect(got.begin == gap.begin && got.end == gap.end,
         "result: expected {%zu, %zu}, got {%zu, %zu}", gap.begin, gap.end,
         got.begin, got.end);
}

START_TEST(the_gap_through_the_middle) {
  expect_gap(word_flags(small_of("0")), (Span){0, 1}, (Span){0, 1});
  expect_gap(word_flags(small_of("010")), (Span){0, 3}, (Span){1, 1});
  expect_gap(word_flags(small_of("000")), (Span){0, 3}, (Span){0, 3});
  expect_gap(word_flags(small_of("01001")), (Span){0, 5}, (Span){2, 4});
  expect_gap(word_flags(small_of("0100100")), (Span){0, 7}, (Span){2, 4});
  expect_gap(word_flags(small_of("0000000")), (Span){1, 4}, (Span){1, 4});
  expect_gap(word_flags(small_of("0001000")), (Span){2, 5}, (Span){3, 3});
}
END_TEST

START_TEST(a_gap_blocks_from_k_on) {
  for (size_t k = 0; k <= 6; k++)
    for (size_t gap = 0; gap <= 2 * k + 1; gap++) {
      note_as("part", k, "{3, %zu}, so k = %zu", 2 * k + 4, k);
      note_call_with("gap_blocks(%zu, part)", gap);
      expect_bool("result", gap >= (k > 0 ? k : 1),
                  gap_blocks(gap, (Span){3, 2 * k + 4}));
    }
}
END_TEST

static void expect_blocked(const char *board, bool blocked) {
  expect_bool("the oracle", !blocked, oracle_winnable(board_of(board)));
  Small word = word_of_board(small_from_text(board));
  note_small("flag word", word);
  expect_bool("result", blocked, word_blocked(word));
}

START_TEST(tempting_rules_fail) {
  expect_blocked("A", true);        // the gap need not be exactly k,
  expect_blocked("ABA", true);      // nor have a 1 on either side
  expect_blocked("AA", false);      // k = 0, but a gap of 0 blocks nothing
  expect_blocked("ABBA", false);    // k zeros that miss the middle
  expect_blocked("ABBABBA", false); // a middle 0 is not enough
  expect_blocked("ABAABA", false);  // one long run can win
  expect_blocked("AABBABABBAA", true); // and four can lose
}
END_TEST

static void check_criterion(const Board *board) {
  Flags flags;
  expect_memory(flags_init(&flags, board));
  Span whole = {0, flags.count};
  if (flags.count % 2 == 1)
    expect_bool("is_blocked(&flags, whole)", !oracle_winnable(board),
                is_blocked(&flags, whole));
  flags_free(&flags);
}

START_TEST(the_criterion_agrees_with_the_oracle) {
  for_each_board(TWOS_EXHAUSTIVE, check_criterion);
}
END_TEST

static void check_parts(Small word) {
  for (size_t begin = 0; begin < word.length; begin++)
    for (size_t end = begin + 1; end <= word.length; end += 2)
      expect_bool("result", !oracle_word(stretch_of(word, begin, end)),
                  part_blocked(word_flags(word), (Span){begin, end}));
}

START_TEST(a_part_is_judged_alone) { for_each_word(11, check_parts); }
END_TEST

// Can inner moves alone turn the word into 1 or 11?
static bool reduces_to_ones(Small word) {
  for (size_t at = 1; at + 1 < word.length; at++)
    if (flag_at(word, at) && reduces_to_ones(flag_move(word, at)))
      return true;
  return word.length <= 2 && word.bits == low_bits(word.length);
}

static void check_inner_moves_suffice(Small word) {
  expect_bool("reduces to 1 or 11", oracle_word(word),
              reduces_to_ones(word));
}

START_TEST(end_moves_can_wait) {
  for_each_word(13, check_inner_moves_suffice);
}
END_TEST

static bool end_move_wins(Small board) {
  Small word = word_of_board(board);
  if (word.length < 3) return false;
  size_t last = word.length - 1;
  return (flag_at(word, 0) && oracle_word(flag_move(word, 0))) ||
         (flag_at(word, last) && oracle_word(flag_move(word, last)));
}

static void check_no_end_move_wins(const Board *board) {
  expect_bool("an end move wins", false,
              end_move_wins(small_from_board(board)));
}

START_TEST(an_early_end_move_can_win_from_six_letters_on) {
  for_each_board(5, check_no_end_move_wins);
  expect_bool("an end move wins", true, end_move_wins(small_of("AABAAB")));
}
END_TEST

static void check_stays_blocked(Small word) {
  if (word.length % 2 == 0 || !word_blocked(word)) return;
  for (size_t at = 1; at + 1 < word.length; at++)
    if (flag_at(word, at))
      expect_bool("is_blocked after an inner move", true,
                  word_blocked(flag_move(word, at)));
}

START_TEST(blocked_stays_blocked) {
  for_each_word(15, check_stays_blocked);
}
END_TEST

static void check_safe_move(Small word) {
  if (word.length % 2 == 0 || word.length < 3 || word_blocked(word)) return;
  size_t at = word.length / 2;
  while (at < word.length && !flag_at(word, at)) at++;
  expect(at + 1 < word.length, "expected an inner 1 from the middle on");
  expect_bool("is_blocked after the safe move", false,
              word_blocked(flag_move(word, at)));
}

START_TEST(there_is_a_safe_move) {
  for_each_word(15, check_safe_move);
  expect_bool("is_blocked", true,
              word_blocked(flag_move(small_of("00111"), 3)));
}
END_TEST

// A word of 2k + 1 flags, all 1 but for one gap.
static void expect_long_word(size_t k, Span gap, bool blocked) {
  Span whole = {0, 2 * k + 1};
  note_as("flag word", whole.end, "%zu flags, 0 only in {%zu, %zu}",
          whole.end, gap.begin, gap.end);
  Flags flags = {malloc(whole.end), whole.end};
  expect_memory(flags.is_long);
  for (size_t at = 0; at < whole.end; at++)
    flags.is_long[at] = at < gap.begin || at >= gap.end;
  if (!flags.is_long[k]) expect_gap(&flags, whole, gap);
  expect_bool("result", blocked, part_blocked(&flags, whole));
  free(flags.is_long);
}

START_TEST(long_words_on_each_side_of_the_line) {
  const size_t k = 500000, begins[] = {1, 2, k / 3, k - 1, k};
  for (size_t i = 0; i < 5; i++) {
    expect_long_word(k, (Span){begins[i], begins[i] + k}, true);
    expect_long_word(k, (Span){begins[i], begins[i] + k - 1}, false);
  }
  expect_long_word(k, (Span){0, k}, false);
  expect_long_word(k, (Span){k + 1, 2 * k + 1}, false);
}
END_TEST

static void expect_family(const char *name, size_t length, bool blocked) {
  Board board = {0};
  size_t odd_boards = 0;
  for (uint64_t seed = 1; seed <= 20; seed++) {
    note_as("board", length,
            "build/abgames twos gen --family %s --size %zu --seed %d", name,
            length, (int)seed);
    expect_memory(
        family_board(family_named(name), TWOS, length, seed, &board));
    Flags flags;
    expect_memory(flags_init(&flags, &board));
    odd_boards += flags.count % 2;
    if (flags.count % 2 == 1)
      expect_bool("result", blocked,
                  part_blocked(&flags, (Span){0, flags.count}));
    flags_free(&flags);
  }
  expect(odd_boards > 0, "no seed gave an odd number of runs");
  board_free(&board);
}

START_TEST(long_boards_on_each_side_of_the_line) {
  expect_family("barely-won", 100000, false);
  expect_family("barely-lost", 100000, true);
}
END_TEST

void add_tests(Suite *suite) {
  add_test_of(suite, middle_of, the_middle_of_a_part);
  add_test_of(suite, middle_gap, the_gap_through_the_middle);
  add_test_of(suite, gap_blocks, a_gap_blocks_from_k_on);
  add_test_of(suite, is_blocked, tempting_rules_fail);
  add_test_of(suite, is_blocked, a_part_is_judged_alone);
  add_test_of(suite, is_blocked, the_criterion_agrees_with_the_oracle);
  add_test_of(suite, is_blocked, blocked_stays_blocked);
  add_test_of(suite, is_blocked, there_is_a_safe_move);
  add_test_of(suite, is_blocked, long_words_on_each_side_of_the_line);
  add_test_of(suite, is_blocked, long_boards_on_each_side_of_the_line);
  add_test(suite, end_moves_can_wait);
  add_test(suite, an_early_end_move_can_win_from_six_letters_on);
}
