#include "support/flag_words.h"

#include <string.h>

static void check_runs(const Board *board) {
  Runs runs = {0};
  expect_memory(runs_init(&runs, board));
  size_t run = 0;
  for (size_t begin = 0, end = 0; begin < board->length;
       begin = end, run++) {
    Letter letter = board_letter(board, begin);
    while (end < board->length && board_letter(board, end) == letter) end++;
    if (run >= runs.count) continue;
    expect(runs.lengths[run] == end - begin,
           "lengths[%zu]: expected %zu, got %zu", run, end - begin,
           runs.lengths[run]);
    expect(run_letter(&runs, run) == letter,
           "run_letter of run %zu: expected %c, got the other", run,
           letter_name(letter));
  }
  expect_equal("runs", run, runs.count);
  if (run > 0) expect_equal("first", board_letter(board, 0), runs.first);
  runs_free(&runs);
}

START_TEST(runs_spell_the_board) {
  check_runs(board_of(""));
  for_each_board(12, check_runs);
  for_each_in_family(NULL, TWOS, 200000, 1, check_runs);
}
END_TEST

static void check_flags(const Board *board) {
  Small word = word_of_board(small_from_board(board));
  Flags flags = {0};
  expect_memory(flags_init(&flags, board));
  expect_equal("flags", word.length, flags.count);
  for (size_t run = 0; run < word.length; run++)
    expect(flags.is_long[run] == flag_at(word, run),
           "is_long[%zu]: expected %d, got %d", run, flag_at(word, run),
           flags.is_long[run]);
  flags_free(&flags);
}

START_TEST(flags_mark_the_long_runs) {
  check_flags(board_of(""));
  for_each_board(12, check_flags);
}
END_TEST

static void expect_flag_move(Small word, size_t at, Small after) {
  note_case(word.length, "%s", word_text(word));
  char expected[SMALL_LIMIT + 1];
  memcpy(expected, word_text(after), sizeof expected);
  Small left = flag_move(word, at);
  expect_equal("flags after flag_move", after.length, left.length);
  expect((left.bits & low_bits(left.length)) == after.bits,
         "flag_move at %zu: expected '%s', got '%s'", at, expected,
         word_text(left));
  expect(left.bits == after.bits,
         "flag_move at %zu: '%s' is right, but a 1 is left beyond its end",
         at, expected);
}

START_TEST(inner_moves_and_end_moves) {
  expect_flag_move(small_of("1"), 0, (Small){0, 0});
  expect_flag_move(small_of("10"), 0, (Small){0, 1});
  expect_flag_move(small_of("01"), 1, (Small){0, 1});
  expect_flag_move(small_of("010"), 1, (Small){1, 1});
  expect_flag_move(small_of("0110"), 1, (Small){1, 2});
  expect_flag_move(small_of("00111"), 3, (Small){4, 3});
}
END_TEST

// Deletes each long run from the letters, and compares the flags left.
static void check_whole_runs(const Board *letters) {
  Small board = small_from_board(letters);
  for (size_t begin = 0, end = 0, run = 0; end < board.length; run++) {
    while (end < board.length &&
           small_letter(board, end) == small_letter(board, begin))
      end++;
    if (end - begin >= 2)
      expect_flag_move(
          word_of_board(board), run,
          word_of_board(small_delete(board, begin, end - begin)));
    begin = end;
  }
}

START_TEST(a_flag_move_is_the_deletion_of_a_whole_run) {
  for_each_board(14, check_whole_runs);
}
END_TEST

static bool won_by_search(Small word) {
  static Memo memo;
  if (!memo.lines) expect_memory(memo_init(&memo));
  return flag_search(word, &memo);
}

static bool won_by_table(const Flags *flags) {
  bool winnable = false;
  expect_memory(table_winnable(flags, &winnable));
  return winnable;
}

static void expect_word(const char *text, bool winnable) {
  Small word = small_of(text);
  expect_bool("flag_search", winnable, flag_search(word, NULL));
  expect_bool("table_winnable", winnable, won_by_table(word_flags(word)));
}

START_TEST(worked_examples) {
  expect_word("", true);
  expect_word("0", false);
  expect_word("1", true);
  expect_word("11", true);  // two stretches
  expect_word("010", true); // the ends meet
  expect_word("1001", false);
  expect_word("01010", true); // the ends meet a third run
  expect_word("00111", true); // the sample
  expect_word("0101010", true);
}
END_TEST

static void check_flag_game(const Board *board) {
  Small word = word_of_board(small_from_board(board));
  expect_bool("flag_search", oracle_winnable(board), won_by_search(word));
}

START_TEST(only_the_flags_matter) {
  for_each_board(TWOS_EXHAUSTIVE, check_flag_game);
}
END_TEST

// Raising flags one at a time reaches every word that covers this one.
static void check_raised_flags(Small word) {
  if (!won_by_search(word)) return;
  for (size_t at = 0; at < word.length; at++) {
    Small raised = {word.bits | (uint64_t)1 << at, word.length};
    expect(won_by_search(raised), "flag_search wins this, but not %s",
           word_text(raised));
  }
}

START_TEST(a_one_is_never_worse) { for_each_word(14, check_raised_flags); }
END_TEST

static bool board_won_by_table(const Board *board) {
  Flags flags = {0};
  expect_memory(flags_init(&flags, board));
  bool winnable = won_by_table(&flags);
  flags_free(&flags);
  return winnable;
}

static void check_table(const Board *board) {
  expect_bool("table_winnable", oracle_winnable(board),
              board_won_by_table(board));
}

START_TEST(the_table_agrees_with_the_oracle) {
  for_each_board(TWOS_EXHAUSTIVE, check_table);
}
END_TEST

// OEIS A066345.
START_TEST(counts_match_the_published_ones) {
  const uint64_t published[] = {1,  1,   4,   7,   20,   39,
                                96, 191, 432, 863, 1856, 3711};
  for (size_t length = 1; length <= 12; length++) {
    // A wrong count names no word, so it ranks after failures that do.
    note_case(SMALL_LIMIT + length, "all words of %zu flags", length);
    uint64_t searched = 0, tabled = 0;
    for (Small word = {0, length}; word.bits >> length == 0; word.bits++) {
      searched += won_by_search(word);
      tabled += won_by_table(word_flags(word));
    }
    expect_equal("words won by flag_search", published[length - 1],
                 searched);
    expect_equal("words won by the table", published[length - 1], tabled);
  }
}
END_TEST

static void check_won(const Board *board) {
  expect_bool("table_winnable", true, board_won_by_table(board));
}

static void check_lost(const Board *board) {
  expect_bool("table_winnable", false, board_won_by_table(board));
}

START_TEST(the_table_decides_close_boards_of_the_second_subtask) {
  for_each_in_family("barely-won", TWOS, 300, 12, check_won);
  for_each_in_family("barely-lost", TWOS, 300, 12, check_lost);
  for_each_in_family("three-runs", TWOS, 1000000, 1, check_won);
}
END_TEST

void add_tests(Suite *suite) {
  add_test(suite, runs_spell_the_board);
  add_test(suite, flags_mark_the_long_runs);
  add_test(suite, inner_moves_and_end_moves);
  add_test(suite, a_flag_move_is_the_deletion_of_a_whole_run);
  add_test(suite, worked_examples);
  add_test(suite, only_the_flags_matter);
  add_test(suite, a_one_is_never_worse);
  add_test(suite, the_table_agrees_with_the_oracle);
  add_test(suite, counts_match_the_published_ones);
  add_test(suite, the_table_decides_close_boards_of_the_second_subtask);
}
