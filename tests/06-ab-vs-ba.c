// Chapter 6's module is the oracle, so no oracle can judge it. It is held
// to games worked by hand, to the samples, and to the chapter's theorems.
#include "support/rows.h"

#include <stdio.h>

// ---- The rules

static const char *const PLAYERS[] = {"ABEL", "BART"};

START_TEST(players_take_turns) {
  for (Player player = ABEL; player <= BART; player++) {
    note_as("player", 0, "%s", PLAYERS[player]);
    note_call("opponent(player)");
    Player other = opponent(player);
    expect(other == (player == ABEL ? BART : ABEL),
           "result: expected %s, got %s", PLAYERS[!player],
           other == player ? PLAYERS[player] : "neither");
  }
}
END_TEST

static void expect_move(const Board *board, size_t at, bool abel,
                        bool bart) {
  note_call_with("can_delete(board, %zu, ABEL)", at);
  expect_bool("result", abel, can_delete(board, at, ABEL));
  note_call_with("can_delete(board, %zu, BART)", at);
  expect_bool("result", bart, can_delete(board, at, BART));
}

static void expect_row_move(Row row, size_t at, bool abel, bool bart) {
  note_call_with("row_can_delete(row, %zu, ABEL)", at);
  expect_bool("result", abel, row_can_delete(row, at, ABEL));
  note_call_with("row_can_delete(row, %zu, BART)", at);
  expect_bool("result", bart, row_can_delete(row, at, BART));
}

static void check_pairs(const Board *board) {
  for (size_t at = 0; at + 1 < board->length; at++) {
    Letter left = board_letter(board, at);
    Letter right = board_letter(board, at + 1);
    expect_move(board, at, left == A && right == B,
                left == B && right == A);
  }
}

START_TEST(each_player_has_his_pair) {
  for_each_board(8, check_pairs);
  for_each_in_family("random", ABBA, 200, 8, check_pairs);
}
END_TEST

static void try_wild(const Board *board, bool in_a_row) {
  size_t end = board->length;
  const size_t wild[] = {end - 1, end, end + 1, 64, SIZE_MAX - 1, SIZE_MAX};
  for (size_t i = 0; i < sizeof wild / sizeof *wild; i++)
    if (in_a_row) expect_row_move(row_of(board), wild[i], false, false);
    else expect_move(board, wild[i], false, false);
}

static void check_wild(const Board *board) { try_wild(board, false); }
static void check_wild_in_row(const Board *board) { try_wild(board, true); }

START_TEST(no_move_lies_off_the_board) {
  check_wild(board_of(""));
  for_each_board(5, check_wild);
}
END_TEST

START_TEST(no_move_lies_off_the_row) {
  check_wild_in_row(board_of(""));
  for_each_board(5, check_wild_in_row);
}
END_TEST

// ---- Rows

// A wall at either end of a row parts nothing, so it may be there or not.
static void expect_row(const char *text, Row row) {
  RowSpelling expected = spell_row(row_from_text(text));
  expect(row.letters.length <= ROW_LIMIT,
         "result: expected %s, got %zu letters", expected.text,
         row.letters.length);
  expect(strcmp(expected.text, spell_row(row).text) == 0,
         "result: expected %s, got %s",
         *expected.text ? expected.text : "(empty)",
         row.letters.length > 0 ? spell_row(row).text : "(empty)");
  expect_equal("spare bits", 0, row.letters.bits >> row.letters.length);
}

// The row that "AB+BA" spells, built by row_with. The tests use this, as
// the other functions may count on the walls that row_with puts up.
static Row built_row(const char *text) {
  row_from(text);
  Row row = {0};
  for (;; text++) {
    Small board = small_from_text(text);
    text += board.length;
    if (*text == '\0') note_call("row_with(other_boards, last_board)");
    row = row_with(row, board);
    if (*text == '\0') return row;
  }
}

// Checks every way to write `length` letters with walls between some.
static void for_each_row(size_t length, void (*check)(const char *)) {
  for (uint64_t code = 0; code < boards_of_length(2 * length - 1); code++) {
    char text[2 * ROW_LIMIT + 1] = "", *end = text;
    for (size_t at = 0; at < length; at++) {
      *end++ = code >> 2 * at & 1 ? 'B' : 'A';
      if (code >> 2 * at & 2) *end++ = '+';
    }
    check(text);
  }
}

static void for_many_rows(void (*check)(const char *)) {
  for (size_t n = 1; n <= 7; n++) for_each_row(n, check);
  check("AB++BA+");
  check("ABBABAABAB+BABAABBABA+ABAB+BA+AB+BA");
}

static void check_building(const char *text) {
  expect_row(text, built_row(text));
}

START_TEST(a_wall_stands_between_boards) { for_many_rows(check_building); }
END_TEST

// Finds each move in the text, where a wall is a character.
static void check_row_pairs(const char *text) {
  Row row = built_row(text);
  size_t at = 0;
  for (const char *pair = text; *pair; pair++)
    if (*pair != '+')
      expect_row_move(row, at++, strncmp(pair, "AB", 2) == 0,
                      strncmp(pair, "BA", 2) == 0);
}

START_TEST(no_move_crosses_a_wall) { for_many_rows(check_row_pairs); }
END_TEST

// Makes each move on the text too.
static void check_moves(const char *text) {
  Row row = built_row(text);
  size_t at = 0;
  for (const char *pair = text; *pair; at += *pair++ != '+') {
    if (strncmp(pair, "AB", 2) != 0 && strncmp(pair, "BA", 2) != 0)
      continue;
    note_call_with("row_delete(row, %zu)", at);
    expect_row(format_text("%.*s%s", (int)(pair - text), text, pair + 2),
               row_delete(row, at));
  }
}

START_TEST(walls_stand_through_every_move) { for_many_rows(check_moves); }
END_TEST

// ---- The search

START_TEST(games_worked_by_hand) {
  expect_winners(built_row(""), false, false);
  expect_winners(built_row("AA"), false, false);
  expect_winners(built_row("AB"), true, false);
  expect_winners(built_row("BA"), false, true);
  expect_winners(built_row("ABA"), true, true);
  expect_winners(built_row("A+B"), false, false);
  expect_winners(built_row("AB+BA"), false, false);
  expect_winners(built_row("AABB+BA"), true, false);
  expect_winners(built_row("ABAB+BA"), true, true);
  expect_winners(built_row("ABBAB"), true, false);
  expect_winners(built_row("ABBBAAAB"), false, false);
}
END_TEST

static bool wins_without_memo(Row row, Player mover) {
  note_call(mover == ABEL ? "search_wins(row, ABEL, NULL)"
                          : "search_wins(row, BART, NULL)");
  return search_wins(row, mover, NULL);
}

START_TEST(the_samples) {
  expect_bool("result", true, wins_without_memo(built_row("ABAAB"), ABEL));
  expect_bool("result", false, wins_without_memo(built_row("AABBA"), ABEL));
}
END_TEST

static void check_memo(const char *text) {
  Row row = built_row(text);
  for (Player mover = ABEL; mover <= BART; mover++) {
    bool wins = wins_without_memo(row, mover);
    note_call(mover == ABEL ? "search_wins(row, ABEL, memo)"
                            : "search_wins(row, BART, memo)");
    expect(search_wins(row, mover, oracle_memo()) == wins,
           "result: expected %s (as with no memo), got %s; do two rows, or "
           "the two movers, share a key?",
           wins ? "true" : "false", wins ? "false" : "true");
  }
}

// One memo serves all the rows, so two that share a key will clash. The
// long rows differ only at the far end, where a key may run out of bits.
static void check_memo_far_out(const char *tail) {
  char text[2 * ROW_LIMIT + 1];
  snprintf(text, sizeof text, "AAAAAAAAAAAAAAAAAAAAAAAA%s", tail);
  check_memo(text);
  snprintf(text, sizeof text, "A+AAAAAAAAAAAAAAAAAAAAAAA%s", tail);
  check_memo(text);
}

START_TEST(a_memo_changes_no_answer) {
  for (size_t n = 1; n <= 8; n++) for_each_row(n, check_memo);
  for (size_t n = 1; n <= 6; n++) for_each_row(n, check_memo_far_out);
}
END_TEST

// ---- The chapter's claims

static bool abel_starts_and_wins(Value value) {
  return value.score > 0 || (value.score == 0 && value.star);
}

static void expect_winners_at(Row row, Value value) {
  expect_winners(row, abel_starts_and_wins(value),
                 abel_starts_and_wins((Value){-value.score, value.star}));
}

static void check_plain_row(int ab, int ba, int stars) {
  char text[2 * ROW_LIMIT + 1];
  snprintf(text, sizeof text, "%.*s%.*s%.*s", 3 * ab, "AB+AB+AB+AB+",
           3 * ba, "BA+BA+BA+BA+", 4 * stars, "ABA+ABA+ABA+ABA+");
  expect_winners_at(built_row(text), (Value){ab - ba, stars % 2 == 1});
}

START_TEST(plain_rows_are_won_by_counting) {
  for (int ab = 0; ab <= 4; ab++)
    for (int ba = 0; ba <= 4; ba++)
      for (int stars = 0; stars <= 4; stars++)
        check_plain_row(ab, ba, stars);
}
END_TEST

static void check_zero(const Board *board) {
  const Small aabba = {12, 5}, aba = {2, 3};
  bool abel = oracle_wins(board, ABEL), bart = oracle_wins(board, BART);
  note_as("row", board->length + 5, "%s+AABBA",
          spell_small(small_from_board(board)).text);
  expect_winners(row_with(row_of(board), aabba), abel, bart);
  note_as("row", board->length + 6, "%s+ABA+ABA",
          spell_small(small_from_board(board)).text);
  expect_winners(row_with(row_with(row_of(board), aba), aba), abel, bart);
}

START_TEST(a_zero_row_changes_no_winner) { for_each_board(10, check_zero); }
END_TEST

static Small twin_of(const Board *board) {
  Small twin = small_from_board(board);
  twin.bits ^= low_bits(twin.length);
  return twin;
}

static void check_twins(const Board *board) {
  Row row = row_with(row_of(board), twin_of(board));
  note_as("row", row.letters.length, "%s", spell_row(row).text);
  expect_winners(row, false, false);
}

START_TEST(twins_are_zero) {
  for_each_board(9, check_twins);
  for_each_in_family(NULL, ABBA, ROW_LIMIT / 2, 2, check_twins);
}
END_TEST

static void check_swap(const Board *board) {
  expect_bool(
      "Bart starts and wins the twin", oracle_wins(board, ABEL),
      search_wins(row_with((Row){0}, twin_of(board)), BART, oracle_memo()));
}

START_TEST(swapping_letters_swaps_players) {
  for_each_board(ABBA_EXHAUSTIVE, check_swap);
}
END_TEST

// ---- Values

static const struct {
  const char *board;
  Value value;
} WORKED[] = {{"", {0, false}},
              {"AA", {0, false}},
              {"AB", {1, false}},
              {"BA", {-1, false}},
              {"ABA", {0, true}},
              {"AABB", {2, false}},
              {"ABAB", {1, true}},
              {"BABA", {-1, true}},
              {"ABAAB", {1, true}},
              {"AABBA", {0, false}},
              {"AAAAAABBBBBB", {6, false}},
              {"BBBBBBAAAAAAA", {-6, false}}};

enum { WORKED_COUNT = sizeof WORKED / sizeof *WORKED };

START_TEST(one_value_fits_and_no_other) {
  for (size_t i = 0; i < WORKED_COUNT; i++)
    for (int64_t score = -6; score <= 6; score++)
      for (int star = 0; star <= 1; star++) {
        Row row = built_row(WORKED[i].board);
        Value value = WORKED[i].value;
        bool fits = score == value.score && star == value.star;
        note_call_with("has_value(row, (Value){%d, %s}, memo)", (int)score,
                       star ? "true" : "false");
        expect_bool("result", fits,
                    has_value(row, (Value){score, star}, oracle_memo()));
      }
}
END_TEST

static Value searched_value(const Board *board) {
  note_call("search_value(board, memo, &value)");
  return oracle_value(board);
}

START_TEST(the_search_finds_worked_values) {
  for (size_t i = 0; i < WORKED_COUNT; i++)
    expect_value("value", WORKED[i].value,
                 searched_value(board_of(WORKED[i].board)));
}
END_TEST

static void check_sums(const Board *board) {
  Value left = searched_value(board);
  for (size_t i = 0; i < WORKED_COUNT; i++) {
    if (strlen(WORKED[i].board) > 5) continue;
    Value right = WORKED[i].value;
    Value sum = {left.score + right.score, left.star != right.star};
    Row row = row_with(built_row(WORKED[i].board), small_from_board(board));
    note_board(board);
    expect(has_value(row, sum, oracle_memo()),
           "beside %s, the values don't add", WORKED[i].board);
  }
}

START_TEST(values_add) { for_each_board(8, check_sums); }
END_TEST

static void check_value_and_winner(const Board *board) {
  expect_winners_at(row_of(board), searched_value(board));
}

START_TEST(every_short_board_has_a_value) {
  for_each_board(VALUE_LIMIT, check_value_and_winner);
}
END_TEST

void add_tests(Suite *suite) {
  add_test_of(suite, opponent, players_take_turns);
  add_test_of(suite, can_delete, each_player_has_his_pair);
  add_test_of(suite, can_delete, no_move_lies_off_the_board);
  add_test_of(suite, row_with, a_wall_stands_between_boards);
  add_test_of(suite, row_can_delete, no_move_crosses_a_wall);
  add_test_of(suite, row_can_delete, no_move_lies_off_the_row);
  add_test_of(suite, row_delete, walls_stand_through_every_move);
  add_test_of(suite, search_wins, the_samples);
  add_test_of(suite, search_wins, a_memo_changes_no_answer);
  add_test_of(suite, search_wins, games_worked_by_hand);
  add_test_of(suite, search_wins, plain_rows_are_won_by_counting);
  add_test_of(suite, search_wins, a_zero_row_changes_no_winner);
  add_test_of(suite, search_wins, twins_are_zero);
  add_test_of(suite, search_wins, swapping_letters_swaps_players);
  add_test_of(suite, has_value, one_value_fits_and_no_other);
  add_test_of(suite, search_value, the_search_finds_worked_values);
  add_test_of(suite, search_value, values_add);
  add_test_of(suite, search_value, every_short_board_has_a_value);
}
