#include "07-star-reduction/stars.h"
#include "support/run_lists.h"

typedef size_t Reduction(Runs *runs);

// ---- The module

static void expect_reduction(Reduction *reduce, const Board *board,
                             const Board *left, size_t zigzags) {
  Runs runs = runs_of(board);
  note_call(reduce == reduce_stars ? "reduce_stars(runs)"
                                   : "reduce_stars_by_rescanning(runs)");
  expect_equal("result", zigzags, reduce(&runs));
  expect_runs_spell(left, &runs);
  runs_free(&runs);
}

static void check_examples(Reduction *reduce) {
  static const struct {
    const char *board, *left;
    size_t zigzags;
  } cases[] = {{"", "", 0},
               {"A", "A", 0},
               {"AB", "AB", 0},
               {"ABA", "A", 1},
               {"BAB", "B", 1},
               {"ABAB", "AB", 1},
               {"ABABA", "A", 2},
               {"ABAAB", "AAB", 1},
               {"AABBA", "AABBA", 0},
               {"AABABAABA", "AAA", 3},
               {"AABAABBABAAB", "AAABBAAB", 2}};
  Board left = {0};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    expect_memory(board_spell(&left, cases[i].left));
    expect_reduction(reduce, board_of(cases[i].board), &left,
                     cases[i].zigzags);
  }
  board_free(&left);
}

START_TEST(rescanning_the_examples) {
  check_examples(reduce_stars_by_rescanning);
}
END_TEST

START_TEST(stacking_the_examples) { check_examples(reduce_stars); }
END_TEST

// What the lemma on chains says is left: one letter of each chain of odd
// length, and two of each other.
static Board shrunken_chains(const Board *board) {
  Board left = {0};
  for (size_t begin = 0, end = 1; end <= board->length; end++) {
    if (end < board->length &&
        board_letter(board, end) != board_letter(board, end - 1))
      continue;
    expect_memory(board_push(&left, board_letter(board, begin)));
    if ((end - begin) % 2 == 0)
      expect_memory(board_push(&left, board_letter(board, end - 1)));
    begin = end;
  }
  return left;
}

static void check_against_chains(Reduction *reduce, const Board *board) {
  Board left = shrunken_chains(board);
  expect_reduction(reduce, board, &left, (board->length - left.length) / 2);
  board_free(&left);
}

static void check_rescanning(const Board *board) {
  check_against_chains(reduce_stars_by_rescanning, board);
}

static void check_stacking(const Board *board) {
  check_against_chains(reduce_stars, board);
}

START_TEST(rescanning_every_short_board) {
  for_each_board(ABBA_EXHAUSTIVE, check_rescanning);
}
END_TEST

START_TEST(stacking_every_short_board) {
  for_each_board(ABBA_EXHAUSTIVE, check_stacking);
}
END_TEST

START_TEST(rescanning_long_boards) {
  for_each_in_family(NULL, ABBA, 1000, 10, check_rescanning);
  for_each_in_family(NULL, ABBA, 1001, 10, check_rescanning);
}
END_TEST

START_TEST(stacking_takes_linear_time) {
  for_each_in_family(NULL, ABBA, 1001, 10, check_stacking);
  for_each_in_family(NULL, ABBA, 30000, 1, check_stacking);
  for_each_in_family(NULL, ABBA, 1000000, 1, check_stacking);
}
END_TEST

// ---- The chapter's claims

static void check_short_inner_runs(const Board *board) {
  Runs runs = runs_of(board);
  for (size_t run = 0, at = 0; run < runs.count; run++) {
    bool is_inner = run > 0 && run + 1 < runs.count;
    for (size_t i = 0; i < runs.lengths[run]; i++, at++)
      expect_bool("a letter is the middle of a zigzag",
                  is_inner && runs.lengths[run] == 1,
                  at > 0 && zigzag_at(board, at - 1));
  }
  runs_free(&runs);
}

START_TEST(zigzags_are_the_short_inner_runs) {
  for_each_board(ABBA_EXHAUSTIVE, check_short_inner_runs);
}
END_TEST

static uint64_t key_when_reduced(Small small) {
  Board board = small_as_board(&small);
  Runs runs = runs_of(&board);
  reduce_stars(&runs);
  uint64_t key = small_key(small_from_runs(&runs));
  runs_free(&runs);
  return key;
}

// If no first zigzag changes the result, on any board, then no order does.
static void check_any_zigzag_first(const Board *board) {
  Small small = small_from_board(board);
  uint64_t result = key_when_reduced(small);
  for (size_t at = 0; at < board->length; at++) {
    if (!zigzag_at(board, at)) continue;
    Small after = small_delete(small, at, 2);
    expect(after.bits == small_delete(small, at + 1, 2).bits,
           "the two moves at position %zu leave different boards", at + 1);
    expect(key_when_reduced(after) == result,
           "starting at position %zu changes the result", at + 1);
  }
}

START_TEST(neither_the_player_nor_the_order_matters) {
  for_each_board(ABBA_EXHAUSTIVE, check_any_zigzag_first);
}
END_TEST

// So the game on a settled board lasts as many moves as it has zigzags.
static void check_no_choice(const Board *board) {
  Runs runs = runs_of(board);
  reduce_stars(&runs);
  bool only_zigzags = true;
  for (size_t at = 0; at < board->length; at++)
    if (can_delete(board, at, ABEL) || can_delete(board, at, BART))
      only_zigzags &=
          zigzag_at(board, at) || (at > 0 && zigzag_at(board, at - 1));
  expect(runs.count > 1 || only_zigzags,
         "a settled board has another move");
  runs_free(&runs);
}

START_TEST(every_move_on_a_settled_board_takes_a_zigzag) {
  for_each_board(ABBA_EXHAUSTIVE, check_no_choice);
}
END_TEST

static void check_value(const Board *board) {
  Runs runs = runs_of(board);
  size_t zigzags = reduce_stars(&runs);
  Value value = value_left(&runs);
  value.star ^= zigzags % 2 == 1;
  expect_value("the star plus what is left", oracle_value(board), value);
  runs_free(&runs);
}

START_TEST(reduction_keeps_the_value) {
  for_each_board(VALUE_LIMIT, check_value);
}
END_TEST

// What is left, beside an ABA if the star is on.
static void check_winner(const Board *board) {
  const Small aba = {2, 3};
  Runs runs = runs_of(board);
  Row row = {0};
  if (reduce_stars(&runs) % 2 == 1) row = row_with(row, aba);
  row = row_with(row, small_from_runs(&runs));
  for (Player mover = ABEL; mover <= BART; mover++)
    expect_bool(mover == ABEL ? "Abel wins first" : "Bart wins first",
                oracle_wins(board, mover),
                search_wins(row, mover, oracle_memo()));
  runs_free(&runs);
}

START_TEST(reduction_keeps_the_winner) {
  for_each_board(ABBA_EXHAUSTIVE, check_winner);
}
END_TEST

// ---- The wrong turns

static void check_counting(const Board *board) {
  size_t seen = 0;
  for (size_t at = 0; at < board->length; at++)
    seen += zigzag_at(board, at);
  Runs runs = runs_of(board);
  // Of the boards this short, only ABAB and BABA have four runs.
  bool miscounts = runs.count == 4;
  expect_bool("counting is wrong", miscounts, seen != reduce_stars(&runs));
  runs_free(&runs);
}

START_TEST(counting_short_inner_runs_fails) {
  for_each_board(4, check_counting);
  expect_value("value", ((Value){1, true}), oracle_value(board_of("ABAB")));
}
END_TEST

START_TEST(the_star_alone_does_not_name_the_winner) {
  expect_bool("Abel wins", true, oracle_wins(board_of("ABA"), ABEL));
  expect_bool("Abel wins", false, oracle_wins(board_of("A"), ABEL));
  expect_bool("Abel wins", false, oracle_wins(board_of("BABA"), ABEL));
}
END_TEST

START_TEST(a_star_can_hide_from_the_reduction) {
  const Board *board = board_of("AABBBAA");
  expect_reduction(reduce_stars, board, board, 0);
  expect_value("value", ((Value){0, true}), oracle_value(board));
}
END_TEST

void add_tests(Suite *suite) {
  add_test_of(suite, reduce_stars_by_rescanning, rescanning_the_examples);
  add_test_of(suite, reduce_stars_by_rescanning,
              rescanning_every_short_board);
  add_test_of(suite, reduce_stars_by_rescanning, rescanning_long_boards);
  add_test_of(suite, reduce_stars, stacking_the_examples);
  add_test_of(suite, reduce_stars, stacking_every_short_board);
  add_test_of(suite, reduce_stars, stacking_takes_linear_time);
  // The tests above fix the result on every board that these try.
  add_test(suite, zigzags_are_the_short_inner_runs);
  add_test(suite, neither_the_player_nor_the_order_matters);
  add_test(suite, every_move_on_a_settled_board_takes_a_zigzag);
  add_test(suite, reduction_keeps_the_value);
  add_test(suite, reduction_keeps_the_winner);
  add_test(suite, counting_short_inner_runs_fails);
  add_test(suite, the_star_alone_does_not_name_the_winner);
  add_test(suite, a_star_can_hide_from_the_reduction);
}
