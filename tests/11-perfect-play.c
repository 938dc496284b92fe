#include "06-ab-vs-ba/rows.h"
#include "11-perfect-play/greedy.h"
#include "11-perfect-play/perfect.h"
#include "support/abba_oracle.h"
#include "support/races.h"

#include <stdlib.h>
#include <string.h>

enum { LEMMA_LETTERS = 16, ROW_LETTERS = 9 };

static Value value_of(Small small) {
  Board board = small_as_board(&small);
  return records_value(&board);
}

static bool is_turn(const Board *board, size_t at) {
  return can_delete(board, at, ABEL) || can_delete(board, at, BART);
}

static bool is_free(Small board, size_t at) {
  return value_of(small_delete(board, at, 2)).score ==
         value_of(board).score;
}

static void expect_entry(const char *array, size_t at, bool expected,
                         bool actual) {
  expect(expected == actual, "%s[%zu]: expected %s, got %s", array, at,
         expected ? "true" : "false", actual ? "true" : "false");
}

// An array of just the promised size, so that a sanitizer sees any overrun.
// It starts out all true, so that an entry left unwritten shows.
static bool *entries_for(const Board *board) {
  bool *entries = malloc(board->length);
  expect_memory(entries != NULL);
  return memset(entries, true, board->length);
}

// ---- The functions, one at a time

static void expect_sum(Value first, Value second, Value sum) {
  note_as("values", 0, "%s and %s", value_name(first).text,
          value_name(second).text);
  note_call("value_sum(first, second)");
  expect_value("result", sum, value_sum(first, second));
}

START_TEST(scores_add_and_stars_cancel) {
  Value two_star = {2, true}, minus_three = {-3, false};
  expect_sum(two_star, minus_three, (Value){-1, true});
  expect_sum(minus_three, two_star, (Value){-1, true});
  expect_sum(two_star, two_star, (Value){4, false});
  expect_sum(minus_three, minus_three, (Value){-6, false});
}
END_TEST

static void expect_value_after(Small board, size_t at, Player mover) {
  Value value = value_of(board);
  bool costly = !is_free(board, at);
  note_call_with("value_after((Value){%d, %s}, %s, %s)", (int)value.score,
                 value.star ? "true" : "false",
                 mover == ABEL ? "ABEL" : "BART",
                 costly ? "true" : "false");
  expect_value("result", value_of(small_delete(board, at, 2)),
               value_after(value, mover, costly));
}

static void check_value_after(const Board *board) {
  Small small = small_from_board(board);
  for (size_t at = 0; at < small.length; at++)
    for (Player mover = ABEL; mover <= BART; mover++)
      if (can_delete(board, at, mover))
        expect_value_after(small, at, mover);
}

START_TEST(value_after_is_the_next_boards_value) {
  for_each_board(10, check_value_after);
}
END_TEST

static size_t winning_moves(const Board *board, Value total, Player mover,
                            bool *wins) {
  note_call(mover == ABEL ? "find_winning_moves(board, total, ABEL, wins)"
                          : "find_winning_moves(board, total, BART, wins)");
  return find_winning_moves(board, total, mover, wins);
}

static size_t chosen_move(const Board *board, Player mover, bool *wins) {
  note_call(mover == ABEL ? "perfect_move(board, ABEL, wins)"
                          : "perfect_move(board, BART, wins)");
  return perfect_move(board, mover, wins);
}

START_TEST(the_empty_board_has_no_move) {
  bool unused[1];
  const Board *board = board_of("");
  note_call("find_costly_moves(board, costly)");
  find_costly_moves(board, unused);
  expect_equal("result", 0,
               winning_moves(board, (Value){0, true}, ABEL, unused));
  expect_equal("result", 0, chosen_move(board, ABEL, unused));
}
END_TEST

static void check_costly(const Board *board) {
  bool *costly = entries_for(board);
  note_call("find_costly_moves(board, costly)");
  find_costly_moves(board, costly);
  for (size_t at = 0; at < board->length; at++)
    expect_entry("costly", at,
                 is_turn(board, at) &&
                     !is_free(small_from_board(board), at),
                 costly[at]);
  free(costly);
}

START_TEST(costly_moves_are_those_that_change_the_score) {
  for_each_board(LEMMA_LETTERS, check_costly);
}
END_TEST

// The board stands in the row with its first letter at `offset`.
static void check_moves_in_row(const Board *board, Row row, size_t offset,
                               Value total, Player mover) {
  bool *wins = entries_for(board);
  size_t count = winning_moves(board, total, mover, wins), found = 0;
  for (size_t at = 0; at < board->length; at++) {
    bool expected = can_delete(board, at, mover) &&
                    !search_wins(row_delete(row, offset + at),
                                 opponent(mover), oracle_memo());
    expect_entry("wins", at, expected, wins[at]);
    found += expected;
  }
  expect_equal("result", found, count);
  free(wins);
}

static void check_winning_moves(const Board *board) {
  for (Player mover = ABEL; mover <= BART; mover++)
    check_moves_in_row(board, row_of(board), 0, records_value(board),
                       mover);
}

START_TEST(winning_moves_agree_with_search) {
  for_each_board(ABBA_EXHAUSTIVE, check_winning_moves);
}
END_TEST

static void check_choice(const Board *board, Player mover) {
  bool *wins = entries_for(board);
  size_t chosen = chosen_move(board, mover, wins);
  size_t first_legal = board->length, first_win = board->length;
  for (size_t at = board->length; at-- > 0;) {
    bool legal = can_delete(board, at, mover);
    bool won = legal && !search_wins(row_delete(row_of(board), at),
                                     opponent(mover), oracle_memo());
    expect_entry("wins", at, won, wins[at]);
    if (legal) first_legal = at;
    if (won) first_win = at;
  }
  expect_equal("result",
               first_win < board->length ? first_win : first_legal, chosen);
  free(wins);
}

static void check_choices(const Board *board) {
  check_choice(board, ABEL);
  check_choice(board, BART);
}

START_TEST(perfect_move_takes_the_leftmost_win) {
  for_each_board(13, check_choices);
}
END_TEST

// ---- Rows

// Cuts the letters into boards, with a wall before each 1 of `walls`.
static size_t cut_into_boards(Small letters, uint64_t walls,
                              Small *boards) {
  size_t count = 0;
  for (size_t at = 0; at < letters.length; at++) {
    if (at == 0 || walls >> at & 1) boards[count++] = (Small){0, 0};
    Small *last = &boards[count - 1];
    last->bits |= (uint64_t)small_letter(letters, at) << last->length++;
  }
  return count;
}

static void check_row(Small letters, uint64_t walls) {
  note_as("row", letters.length, "%s",
          spell_row((Row){letters, walls}).text);
  Small boards[ROW_LIMIT];
  size_t count = cut_into_boards(letters, walls, boards);
  Row row = {0};
  Value total = {0, false};
  for (size_t i = 0; i < count; i++) {
    row = row_with(row, boards[i]);
    total = value_sum(total, value_of(boards[i]));
  }
  for (Player mover = ABEL; mover <= BART; mover++) {
    expect_bool("the mover wins", search_wins(row, mover, oracle_memo()),
                value_wins(total, mover));
    for (size_t i = 0, offset = 0; i < count;
         offset += boards[i++].length) {
      Board board = small_as_board(&boards[i]);
      check_moves_in_row(&board, row, offset, total, mover);
    }
  }
}

START_TEST(every_short_row_agrees_with_search) {
  for (size_t length = 1; length <= ROW_LETTERS; length++)
    for (uint64_t bits = 0; bits < boards_of_length(length); bits++)
      for (uint64_t walls = 0; walls < boards_of_length(length); walls += 2)
        check_row((Small){bits, length}, walls);
}
END_TEST

START_TEST(longer_rows_agree_with_search) {
  Random random = {11};
  for (int i = 0; i < 600; i++) {
    Small letters = {random_bits(&random) & low_bits(20), 20};
    uint64_t walls = 0;
    for (int wall = 0; wall <= i % 3; wall++)
      walls |= (uint64_t)1 << random_below(&random, 20);
    check_row(letters, walls);
  }
}
END_TEST

static void check_definition(const Board *board) {
  expect(has_value(row_of(board), records_value(board), oracle_memo()),
         "beside the boards that cancel its value, the starter wins");
}

START_TEST(every_value_meets_the_definition) {
  for_each_board(VALUE_LIMIT, check_definition);
}
END_TEST

// ---- The lemmas

static void check_moves_exist(const Board *board) {
  Small small = small_from_board(board);
  Value value = value_of(small);
  for (Player mover = ABEL; mover <= BART; mover++) {
    bool any = false, any_free = false;
    for (size_t at = 0; at < small.length && !any_free; at++)
      if (can_delete(board, at, mover)) {
        any = true;
        any_free = is_free(small, at);
      }
    bool leads = mover == ABEL ? value.score > 0 : value.score < 0;
    expect(any || !leads, "the leader has no move");
    expect(any_free || !value.star, "a star, but no free move");
  }
}

START_TEST(a_lead_gives_a_move_and_a_star_a_free_one) {
  for_each_board(LEMMA_LETTERS, check_moves_exist);
}
END_TEST

// Is the turn at this point a lone record from the left?
static bool is_lone(Small board, size_t point) {
  int t = abs(height_at(board, point));
  if (t == 0) return false;
  Race race = run_race(board, t);
  if (race.point[0] != point) return false;
  if (race.point[1] > 0) return race.fence[1] != race.fence[0];
  return race.fence[0] == (is_uphill(board) ? B : A);
}

static void check_lone(const Board *board) {
  Small small = small_from_board(board), back = reversed(small);
  for (size_t at = 0; at < small.length; at++)
    if (is_turn(board, at))
      expect_equal("ends from which the turn is lone", !is_free(small, at),
                   is_lone(small, at + 1) +
                       is_lone(back, small.length - at - 1));
}

START_TEST(a_move_is_costly_just_when_its_turn_is_lone) {
  for_each_board(LEMMA_LETTERS, check_lone);
}
END_TEST

// ---- The wrong turns

typedef size_t Rule(const Board *board);

static size_t leftmost(const Board *board) {
  size_t at = 0;
  while (at < board->length && !can_delete(board, at, ABEL)) at++;
  return at;
}

static size_t greedy(const Board *board) {
  return greedy_move(board, ABEL);
}

static bool throws_away_a_win(Rule *rule, Small small) {
  Board board = small_as_board(&small);
  return oracle_wins(&board, ABEL) &&
         search_wins(row_delete(row_of(&board), rule(&board)), BART,
                     oracle_memo());
}

static void check_first_failure(Rule *rule, const char *text, size_t win) {
  Small small = small_of(text);
  expect(throws_away_a_win(rule, small), "the rule wins here");
  for (size_t length = 1; length < small.length; length++)
    for (uint64_t bits = 0; bits < boards_of_length(length); bits++)
      expect(!throws_away_a_win(rule, (Small){bits, length}),
             "the rule fails already at %zu letters", length);
  bool wins[SMALL_LIMIT];
  expect_equal("result", win, chosen_move(board_of(text), ABEL, wins));
}

START_TEST(simpler_rules_throw_away_wins) {
  check_first_failure(leftmost, "ABBAB", 3);
  check_first_failure(greedy, "ABBBAAABB", 6);
}
END_TEST

// ---- Long boards

static Value reduced_value(const Board *board, Span deleted) {
  Board copy = {0};
  Value value;
  expect_memory(board_append(&copy, board));
  board_delete(&copy, deleted);
  expect_memory(reduce_board(&copy, &value));
  board_free(&copy);
  return value;
}

static void check_by_chapter_9(const Board *board) {
  bool *wins = entries_for(board);
  Value value = reduced_value(board, (Span){0, 0});
  for (Player mover = ABEL; mover <= BART; mover++) {
    winning_moves(board, value, mover, wins);
    for (size_t at = 0; at < board->length; at++)
      expect_entry("wins", at,
                   can_delete(board, at, mover) &&
                       !value_wins(reduced_value(board, (Span){at, at + 2}),
                                   opponent(mover)),
                   wins[at]);
  }
  free(wins);
}

START_TEST(long_boards_agree_with_chapter_9) {
  for_each_in_family(NULL, ABBA, 129, 6, check_by_chapter_9);
  for_each_in_family("barely-won", ABBA, 400, 10, check_by_chapter_9);
  for_each_in_family("barely-lost", ABBA, 401, 10, check_by_chapter_9);
}
END_TEST

static void check_whole_game(const Board *start) {
  Board board = {0};
  expect_memory(board_append(&board, start));
  bool *wins = entries_for(&board);
  Player mover = ABEL;
  for (size_t at; (at = chosen_move(&board, mover, wins)) < board.length;) {
    expect(can_delete(&board, at, mover), "the move at %zu is illegal", at);
    board_delete(&board, (Span){at, at + 2});
    mover = opponent(mover);
  }
  expect_bool("Abel moves last", value_wins(records_value(start), ABEL),
              mover == BART);
  free(wins);
  board_free(&board);
}

START_TEST(perfect_games_end_as_the_value_says) {
  for_each_in_family(NULL, ABBA, 300, 4, check_whole_game);
}
END_TEST

// Trying each move in turn would take minutes here.
static void check_is_quick(const Board *board) {
  bool *wins = entries_for(board);
  note_call("find_costly_moves(board, costly)");
  find_costly_moves(board, wins);
  winning_moves(board, records_value(board), ABEL, wins);
  size_t at = chosen_move(board, ABEL, wins);
  expect(can_delete(board, at, ABEL), "the move at %zu is illegal", at);
  expect_value("after the move", ((Value){0, false}),
               reduced_value(board, (Span){at, at + 2}));
  free(wins);
}

START_TEST(a_million_letters_take_linear_time) {
  for (size_t length = 1000; length <= 1000000; length *= 10)
    for_each_in_family("barely-won", ABBA, length, 1, check_is_quick);
}
END_TEST

void add_tests(Suite *suite) {
  add_test_of(suite, value_sum, scores_add_and_stars_cancel);
  add_test_of(suite, value_after, value_after_is_the_next_boards_value);
  add_test_of(suite, find_costly_moves,
              costly_moves_are_those_that_change_the_score);
  add_test_of(suite, find_costly_moves, a_million_letters_take_linear_time);
  add_test_of(suite, find_winning_moves, winning_moves_agree_with_search);
  add_test_of(suite, find_winning_moves,
              every_short_row_agrees_with_search);
  add_test_of(suite, find_winning_moves, longer_rows_agree_with_search);
  add_test_of(suite, find_winning_moves, long_boards_agree_with_chapter_9);
  add_test_of(suite, perfect_move, the_empty_board_has_no_move);
  add_test_of(suite, perfect_move, perfect_move_takes_the_leftmost_win);
  add_test_of(suite, perfect_move, simpler_rules_throw_away_wins);
  add_test_of(suite, perfect_move, perfect_games_end_as_the_value_says);
  add_test(suite, every_value_meets_the_definition);
  add_test(suite, a_lead_gives_a_move_and_a_star_a_free_one);
  add_test(suite, a_move_is_costly_just_when_its_turn_is_lone);
}
