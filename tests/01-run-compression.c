#include "support/flag_words.h"

static Runs runs_of(const Board *board) {
  Runs runs = {0};
  note_call("runs_init(&runs, board)");
  expect_bool("result", true, runs_init(&runs, board));
  return runs;
}

static void free_runs(Runs *runs) {
  note_call("runs_free(&runs)");
  runs_free(runs);
}

static void check_runs(const Board *board) {
  Runs runs = runs_of(board);
  size_t run = 0;
  for (size_t begin = 0, end = 0; begin < board->length;
       begin = end, run++) {
    Letter letter = board_letter(board, begin);
    while (end < board->length && board_letter(board, end) == letter) end++;
    if (run < runs.count)
      expect_equal(format_text("runs.lengths[%zu]", run), end - begin,
                   runs.lengths[run]);
  }
  expect_equal("runs.count", run, runs.count);
  if (run > 0)
    expect_letter("runs.first", board_letter(board, 0), runs.first);
  free_runs(&runs);
}

START_TEST(runs_spell_the_board) {
  check_runs(board_of(""));
  for_each_board(12, check_runs);
  for_each_in_family(NULL, TWOS, 200000, 1, check_runs);
}
END_TEST

// It is the leak checker that judges this, and flags_are_released.
START_TEST(runs_are_released) {
  Runs runs = runs_of(board_of("AABA"));
  free_runs(&runs);
}
END_TEST

static void check_run_letters(const Board *board) {
  Runs runs = runs_of(board);
  for (size_t run = 0, at = 0; run < runs.count && at < board->length;
       at += runs.lengths[run++]) {
    note_call_with("run_letter(&runs, %zu)", run);
    expect_letter("result", board_letter(board, at),
                  run_letter(&runs, run));
  }
  free_runs(&runs);
}

START_TEST(the_letters_take_turns) {
  for_each_board(12, check_run_letters);
  for_each_in_family("random", TWOS, 200000, 1, check_run_letters);
}
END_TEST

static Flags flags_of(const Board *board) {
  Flags flags = {0};
  note_call("flags_init(&flags, board)");
  expect_bool("result", true, flags_init(&flags, board));
  return flags;
}

static void free_flags(Flags *flags) {
  note_call("flags_free(&flags)");
  flags_free(flags);
}

START_TEST(flags_are_released) {
  Flags flags = flags_of(board_of("AABA"));
  free_flags(&flags);
}
END_TEST

static void check_flags(const Board *board) {
  Small word = word_of_board(small_from_board(board));
  Flags flags = flags_of(board);
  expect_equal("flags.count", word.length, flags.count);
  for (size_t run = 0; run < word.length; run++)
    expect_bool(format_text("flags.is_long[%zu]", run), flag_at(word, run),
                flags.is_long[run]);
  free_flags(&flags);
}

START_TEST(flags_mark_the_long_runs) {
  check_flags(board_of(""));
  for_each_board(12, check_flags);
}
END_TEST

static void expect_flag_move(Small word, size_t at, Small after) {
  note_small("flag word", word);
  note_call_with("flag_move(word, %zu)", at);
  Small left = flag_move(word, at);
  expect_equal("length", after.length, left.length);
  expect((left.bits & low_bits(left.length)) == after.bits,
         "result: expected %s, got %s", spell_word(after).text,
         spell_word(left).text);
  expect(left.bits == after.bits,
         "the flags are right, but a 1 is left beyond their end");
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
  note_call("flag_search(word, memo)");
  return flag_search(word, &memo);
}

static bool won_by_table(const Flags *flags) {
  bool winnable = false;
  note_call("table_winnable(flags, &winnable)");
  expect_bool("result", true, table_winnable(flags, &winnable));
  return winnable;
}

static const struct {
  const char *word;
  bool winnable;
} WORKED[] = {
    {"", true},       {"0", false},
    {"1", true},      {"11", true},    // two stretches
    {"010", true},                     // the ends meet
    {"1001", false},  {"01010", true}, // the ends meet a third run
    {"00111", true},                   // the sample
    {"0101010", true}};

static Small worked_word(size_t i) {
  Small word = small_from_text(WORKED[i].word);
  note_small("flag word", word);
  return word;
}

START_TEST(the_search_on_worked_examples) {
  for (size_t i = 0; i < sizeof WORKED / sizeof *WORKED; i++) {
    Small word = worked_word(i);
    note_call("flag_search(word, NULL)");
    expect_bool("result", WORKED[i].winnable, flag_search(word, NULL));
  }
}
END_TEST

START_TEST(the_table_on_worked_examples) {
  for (size_t i = 0; i < sizeof WORKED / sizeof *WORKED; i++)
    expect_bool("winnable", WORKED[i].winnable,
                won_by_table(word_flags(worked_word(i))));
}
END_TEST

static void check_flag_game(const Board *board) {
  Small word = word_of_board(small_from_board(board));
  expect_bool("result", oracle_winnable(board), won_by_search(word));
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
           spell_word(raised).text);
  }
}

START_TEST(a_one_is_never_worse) { for_each_word(14, check_raised_flags); }
END_TEST

static bool board_won_by_table(const Board *board) {
  Flags flags = flags_of(board);
  bool winnable = won_by_table(&flags);
  flags_free(&flags);
  return winnable;
}

static void check_table(const Board *board) {
  expect_bool("winnable", oracle_winnable(board),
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
    expect_equal("words won by the table", published[length - 1], tabled);
    note_call("flag_search(word, memo)");
    expect_equal("words won", published[length - 1], searched);
  }
}
END_TEST

static void check_won(const Board *board) {
  expect_bool("winnable", true, board_won_by_table(board));
}

static void check_lost(const Board *board) {
  expect_bool("winnable", false, board_won_by_table(board));
}

START_TEST(the_table_decides_close_boards_of_the_second_subtask) {
  for_each_in_family("barely-won", TWOS, 300, 12, check_won);
  for_each_in_family("barely-lost", TWOS, 300, 12, check_lost);
  for_each_in_family("three-runs", TWOS, 1000000, 1, check_won);
}
END_TEST

void add_tests(Suite *suite) {
  add_test_of(suite, runs_init, runs_spell_the_board);
  add_test_of(suite, runs_free, runs_are_released);
  add_test_of(suite, run_letter, the_letters_take_turns);
  add_test_of(suite, flags_init, flags_mark_the_long_runs);
  add_test_of(suite, flags_free, flags_are_released);
  add_test_of(suite, flag_move, inner_moves_and_end_moves);
  add_test_of(suite, flag_move, a_flag_move_is_the_deletion_of_a_whole_run);
  add_test_of(suite, flag_search, the_search_on_worked_examples);
  add_test_of(suite, flag_search, only_the_flags_matter);
  add_test_of(suite, flag_search, a_one_is_never_worse);
  add_test_of(suite, table_winnable, the_table_on_worked_examples);
  add_test_of(suite, table_winnable, the_table_agrees_with_the_oracle);
  add_test_of(suite, table_winnable, counts_match_the_published_ones);
  add_test_of(suite, table_winnable,
              the_table_decides_close_boards_of_the_second_subtask);
}
