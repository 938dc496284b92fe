#include "07-star-reduction/stars.h"
#include "08-global-subtraction/subtraction.h"
#include "io/spell.h"
#include "support/run_lists.h"

#include <string.h>

// ---- The same ideas on letters, to compare with

static int count_pairs(const Board *board, Player player) {
  int pairs = 0;
  for (size_t at = 0; at < board->length; at++)
    pairs += can_delete(board, at, player);
  return pairs;
}

static int abel_lead(const Board *board) {
  return count_pairs(board, ABEL) - count_pairs(board, BART);
}

static bool starts_pair(const Board *board, size_t at) {
  return can_delete(board, at, ABEL) || can_delete(board, at, BART);
}

// The board without the pairs at some boundaries, counted from 0.
static Board without_pairs(const Board *board, Span boundaries) {
  Board left = {0};
  for (size_t at = 0, boundary = 0; at < board->length; at++) {
    bool goes = starts_pair(board, at) && boundary >= boundaries.begin &&
                boundary < boundaries.end;
    boundary += starts_pair(board, at);
    if (goes) at++;
    else expect_memory(board_push(&left, board_letter(board, at)));
  }
  return left;
}

static void expect_runs_left(const Board *board, Span boundaries,
                             const Runs *actual) {
  Board left = without_pairs(board, boundaries);
  expect_runs_spell(&left, actual);
  board_free(&left);
}

// ---- The module

START_TEST(balance_of_the_samples) {
  static const struct {
    const char *board;
    int balance;
  } cases[] = {{"", 0},    {"A", 0},     {"AB", 1},    {"BA", -1},
               {"ABA", 0}, {"ABAAB", 1}, {"AABBA", 0}, {"BAAABBA", -1}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    Runs runs = runs_of(board_of(cases[i].board));
    note_call("boundary_balance(runs)");
    expect_equal("result", cases[i].balance, boundary_balance(&runs));
    runs_free(&runs);
  }
}
END_TEST

static void check_balance(const Board *board) {
  Runs runs = runs_of(board);
  note_call("boundary_balance(runs)");
  expect_equal("result", abel_lead(board), boundary_balance(&runs));
  runs_free(&runs);
}

START_TEST(balance_counts_the_pairs) {
  for_each_board(ABBA_EXHAUSTIVE, check_balance);
}
END_TEST

static void check_local_runs(const Board *board) {
  if (has_zigzag(board)) return;
  int boundaries = count_pairs(board, ABEL) + count_pairs(board, BART);
  for (size_t run = 1; run < (size_t)boundaries; run++) {
    Runs runs = runs_of(board);
    note_call_with("subtract_locally(runs, %zu)", run);
    subtract_locally(&runs, run);
    expect_runs_left(board, (Span){run - 1, run + 1}, &runs);
    runs_free(&runs);
  }
}

START_TEST(local_subtraction_deletes_two_pairs) {
  for_each_board(ABBA_EXHAUSTIVE, check_local_runs);
}
END_TEST

static void check_global_runs(const Board *board) {
  if (has_zigzag(board)) return;
  Runs runs = runs_of(board);
  note_call("subtract_globally(runs)");
  expect_equal("result", abel_lead(board), subtract_globally(&runs));
  expect_runs_left(board, (Span){0, board->length}, &runs);
  runs_free(&runs);
}

START_TEST(global_subtraction_deletes_every_pair) {
  check_global_runs(board_of(""));
  for_each_board(ABBA_EXHAUSTIVE, check_global_runs);
}
END_TEST

// ---- The chapter's claims

static void check_two_ends(const Board *board) {
  expect_equal("AB less BA",
               (board_letter(board, board->length - 1) == B) -
                   (board_letter(board, 0) == B),
               abel_lead(board));
}

START_TEST(balance_depends_on_the_two_ends) {
  for_each_board(ABBA_EXHAUSTIVE, check_two_ends);
}
END_TEST

static void check_pairs_apart(const Board *board) {
  Runs runs = runs_of(board);
  bool all_long = true;
  for (size_t run = 1; run + 1 < runs.count; run++)
    all_long &= runs.lengths[run] >= 2;
  expect_bool("two pairs share a letter", !all_long, has_zigzag(board));
  runs_free(&runs);
}

START_TEST(pairs_overlap_only_at_short_inner_runs) {
  for_each_board(ABBA_EXHAUSTIVE, check_pairs_apart);
}
END_TEST

static void check_global_value(const Board *board) {
  if (has_zigzag(board)) return;
  Runs runs = runs_of(board);
  int balance = subtract_globally(&runs);
  Value value = value_left(&runs);
  value.score += balance;
  expect_value("balance plus what is left", oracle_value(board), value);
  runs_free(&runs);
}

START_TEST(global_subtraction_keeps_the_value) {
  for_each_board(VALUE_LIMIT, check_global_value);
}
END_TEST

// What is left, beside an AB or a BA that stands for the balance.
static void check_global_winner(const Board *board) {
  if (has_zigzag(board)) return;
  const Small ab = {2, 2}, ba = {1, 2};
  Runs runs = runs_of(board);
  int balance = subtract_globally(&runs);
  Row row = row_with((Row){0}, small_from_runs(&runs));
  if (balance != 0) row = row_with(row, balance > 0 ? ab : ba);
  expect_bool("Abel, starting, wins", oracle_wins(board, ABEL),
              search_wins(row, ABEL, oracle_memo()));
  expect_bool("Bart, starting, wins", oracle_wins(board, BART),
              search_wins(row, BART, oracle_memo()));
  runs_free(&runs);
}

START_TEST(global_subtraction_keeps_the_winner) {
  for_each_board(ABBA_EXHAUSTIVE, check_global_winner);
}
END_TEST

// ---- The wrong turns

typedef bool Breaks(const Board *board);

// No board shorter than `length` breaks the rule, and of that length just
// those in `boards` do, in the order of a dictionary.
static void expect_smallest(Breaks *breaks, const char *boards) {
  size_t length = strcspn(boards, " ");
  for (size_t n = 1; n <= length; n++)
    for (uint64_t rank = 0; rank < boards_of_length(n); rank++) {
      Small small = small_by_rank(n, rank);
      Board board = small_as_board(&small);
      note_board(&board);
      expect_bool("breaks the rule",
                  n == length && strstr(boards, spell_small(small).text),
                  breaks(&board));
    }
}

static bool breaks_counting(const Board *board) {
  return (abel_lead(board) > 0) != oracle_wins(board, ABEL);
}

static bool loses_from_ahead(const Board *board) {
  return abel_lead(board) > 0 && !oracle_wins(board, ABEL);
}

static bool breaks_counting_without_zigzags(const Board *board) {
  return !has_zigzag(board) && breaks_counting(board);
}

START_TEST(counting_pairs_fails) {
  expect_smallest(breaks_counting, "ABA BAB");
  expect_smallest(breaks_counting_without_zigzags, "AABBBA BAAABB");
  expect_smallest(loses_from_ahead, "ABBBAAAB");
}
END_TEST

// Does local subtraction at some inner run change what `differ` compares?
static bool local_changes(const Board *board, bool differ(Value, Value)) {
  if (has_zigzag(board)) return false;
  bool changes = false;
  int boundaries = count_pairs(board, ABEL) + count_pairs(board, BART);
  for (size_t run = 1; run < (size_t)boundaries; run++) {
    Runs runs = runs_of(board);
    subtract_locally(&runs, run);
    changes |= differ(oracle_value(board), value_left(&runs));
    runs_free(&runs);
  }
  return changes;
}

static bool values_differ(Value a, Value b) {
  return a.score != b.score || a.star != b.star;
}

// Abel, starting, wins at * and at any score above 0.
static bool winners_differ(Value a, Value b) {
  return (a.score + a.star > 0) != (b.score + b.star > 0);
}

static bool local_changes_value(const Board *board) {
  return local_changes(board, values_differ);
}

static bool local_changes_winner(const Board *board) {
  return local_changes(board, winners_differ);
}

START_TEST(local_subtraction_fails) {
  expect_smallest(local_changes_value, "ABBAAAB ABBBAAB BAAABBA BAABBBA");
  expect_smallest(local_changes_winner, "BAAABBA BAABBBA");
  expect_value("BAAABBA", ((Value){-1, false}),
               oracle_value(board_of("BAAABBA")));
}
END_TEST

static bool uncovers_a_zigzag(const Board *board) {
  if (has_zigzag(board)) return false;
  Runs runs = runs_of(board);
  subtract_globally(&runs);
  bool uncovers = reduce_stars(&runs) > 0;
  runs_free(&runs);
  return uncovers;
}

START_TEST(subtraction_can_uncover_a_zigzag) {
  expect_smallest(uncovers_a_zigzag, "AABBBAA BBAAABB");
}
END_TEST

// ---- Long boards

static void check_after_zigzags(const Board *board) {
  Runs runs = runs_of(board);
  reduce_stars(&runs);
  Board reduced = {0};
  for (size_t run = 0; run < runs.count; run++)
    for (size_t i = 0; i < runs.lengths[run]; i++)
      expect_memory(board_push(&reduced, run_letter(&runs, run)));
  check_global_runs(&reduced);
  board_free(&reduced);
  runs_free(&runs);
}

START_TEST(long_boards_of_every_family) {
  for_each_in_family(NULL, ABBA, 1001, 20, check_after_zigzags);
  for_each_in_family(NULL, ABBA, 1000000, 1, check_after_zigzags);
}
END_TEST

void add_tests(Suite *suite) {
  add_test_of(suite, boundary_balance, balance_of_the_samples);
  add_test_of(suite, boundary_balance, balance_counts_the_pairs);
  add_test_of(suite, subtract_locally, local_subtraction_deletes_two_pairs);
  add_test_of(suite, subtract_globally,
              global_subtraction_deletes_every_pair);
  add_test_of(suite, subtract_globally, long_boards_of_every_family);
  // The tests above fix the result on every board that these try.
  add_test(suite, balance_depends_on_the_two_ends);
  add_test(suite, pairs_overlap_only_at_short_inner_runs);
  add_test(suite, global_subtraction_keeps_the_value);
  add_test(suite, global_subtraction_keeps_the_winner);
  add_test(suite, counting_pairs_fails);
  add_test(suite, local_subtraction_fails);
  add_test(suite, subtraction_can_uncover_a_zigzag);
}
