// Chapter 6's module is the oracle, so no oracle can judge it. It is held
// to games worked by hand, to the samples, and to the chapter's theorems.
#include "support/rows.h"

#include <stdio.h>

// ---- The rules

START_TEST(players_take_turns) {
  expect_equal("opponent(ABEL)", BART, opponent(ABEL));
  expect_equal("opponent(BART)", ABEL, opponent(BART));
}
END_TEST

static void expect_move(const Board *board, size_t at, bool abel,
                        bool bart) {
  expect(can_delete(board, at, ABEL) == abel,
         "can_delete at %zu for Abel: expected %d, got %d", at, abel,
         !abel);
  expect(can_delete(board, at, BART) == bart,
         "can_delete at %zu for Bart: expected %d, got %d", at, bart,
         !bart);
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

static void check_wild(const Board *board) {
  size_t end = board->length;
  const size_t wild[] = {end - 1, end, end + 1, 64, SIZE_MAX - 1, SIZE_MAX};
  for (size_t i = 0; i < sizeof wild / sizeof *wild; i++) {
    expect_move(board, wild[i], false, false);
    for (Player player = ABEL; player <= BART; player++)
      expect(!row_can_delete(row_of(board), wild[i], player),
             "row_can_delete at %zu: expected false, got true", wild[i]);
  }
}

START_TEST(no_move_lies_off_the_board) {
  check_wild(board_of(""));
  for_each_board(5, check_wild);
}
END_TEST

// ---- Rows

// A wall at either end of a row parts nothing, so it may be there or not.
static void expect_row(const char *text, Row row) {
  char want[2 * ROW_LIMIT + 1], got[2 * ROW_LIMIT + 1];
  size_t n = 0;
  for (; *text; text++)
    if (*text != '+' || (n > 0 && text[1] && text[1] != '+'))
      want[n++] = *text;
  want[n] = '\0';
  expect(row.letters.length <= ROW_LIMIT, "expected %s, got %zu letters",
         want, row.letters.length);
  n = 0;
  for (size_t at = 0; at < row.letters.length; at++) {
    if (at > 0 && row.walls >> at & 1) got[n++] = '+';
    got[n++] = letter_name(small_letter(row.letters, at));
  }
  got[n] = '\0';
  expect(strcmp(want, got) == 0, "expected %s, got %s", want, got);
  expect_equal("spare bits", 0, row.letters.bits >> row.letters.length);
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

// Makes each move on the text too, where a wall is a character.
static void check_moves(const char *text) {
  Row row = row_from(text);
  expect_row(text, row);
  size_t at = 0;
  for (const char *pair = text; *pair; pair++) {
    if (*pair == '+') continue;
    bool abel = strncmp(pair, "AB", 2) == 0;
    bool bart = strncmp(pair, "BA", 2) == 0;
    note_case(strlen(text), "the row %s, at %zu", text, at);
    expect_bool("Abel may delete", abel, row_can_delete(row, at, ABEL));
    expect_bool("Bart may delete", bart, row_can_delete(row, at, BART));
    if (abel || bart) {
      char rest[2 * ROW_LIMIT + 1];
      snprintf(rest, sizeof rest, "%.*s%s", (int)(pair - text), text,
               pair + 2);
      expect_row(rest, row_delete(row, at));
    }
    at++;
  }
}

START_TEST(walls_stand_through_every_move) {
  for (size_t n = 1; n <= 7; n++) for_each_row(n, check_moves);
  check_moves("AB++BA+");
  check_moves("ABBABAABAB+BABAABBABA+ABAB+BA+AB+BA");
}
END_TEST

// ---- The search

START_TEST(games_worked_by_hand) {
  expect_winners(row_from(""), false, false);
  expect_winners(row_from("AA"), false, false);
  expect_winners(row_from("AB"), true, false);
  expect_winners(row_from("BA"), false, true);
  expect_winners(row_from("ABA"), true, true);
  expect_winners(row_from("A+B"), false, false);
  expect_winners(row_from("AB+BA"), false, false);
  expect_winners(row_from("AABB+BA"), true, false);
  expect_winners(row_from("ABAB+BA"), true, true);
  expect_winners(row_from("ABBAB"), true, false);
  expect_winners(row_from("ABBBAAAB"), false, false);
}
END_TEST

START_TEST(the_samples) {
  expect_bool("Abel wins", true,
              search_wins(row_from("ABAAB"), ABEL, NULL));
  expect_bool("Abel wins", false,
              search_wins(row_from("AABBA"), ABEL, NULL));
}
END_TEST

static void check_memo(const char *text) {
  Row row = row_from(text);
  expect_winners(row, search_wins(row, ABEL, NULL),
                 search_wins(row, BART, NULL));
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
  expect_winners_at(row_from(text), (Value){ab - ba, stars % 2 == 1});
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
  expect_winners(row_with(row_of(board), aabba), abel, bart);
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
  expect_winners(row_with(row_of(board), twin_of(board)), false, false);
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
        Row row = row_from(WORKED[i].board);
        Value value = WORKED[i].value;
        bool fits = score == value.score && star == value.star;
        expect(has_value(row, (Value){score, star}, oracle_memo()) == fits,
               "has_value for %d%s: expected %d, got %d", (int)score,
               star ? "*" : "", fits, !fits);
      }
}
END_TEST

START_TEST(the_search_finds_worked_values) {
  for (size_t i = 0; i < WORKED_COUNT; i++)
    expect_value("value", WORKED[i].value,
                 oracle_value(board_of(WORKED[i].board)));
}
END_TEST

static void check_sums(const Board *board) {
  Value left = oracle_value(board);
  for (size_t i = 0; i < WORKED_COUNT; i++) {
    if (strlen(WORKED[i].board) > 5) continue;
    Value right = WORKED[i].value;
    Value sum = {left.score + right.score, left.star != right.star};
    Row row = row_with(row_from(WORKED[i].board), small_from_board(board));
    note_board(board);
    expect(has_value(row, sum, oracle_memo()),
           "beside %s, the values don't add", WORKED[i].board);
  }
}

START_TEST(values_add) { for_each_board(8, check_sums); }
END_TEST

static void check_value_and_winner(const Board *board) {
  expect_winners_at(row_of(board), oracle_value(board));
}

START_TEST(every_short_board_has_a_value) {
  for_each_board(VALUE_LIMIT, check_value_and_winner);
}
END_TEST

void add_tests(Suite *suite) {
  add_test(suite, players_take_turns);
  add_test(suite, each_player_has_his_pair);
  add_test(suite, no_move_lies_off_the_board);
  add_test(suite, walls_stand_through_every_move);
  add_test(suite, games_worked_by_hand);
  add_test(suite, the_samples);
  add_test(suite, a_memo_changes_no_answer);
  add_test(suite, plain_rows_are_won_by_counting);
  add_test(suite, a_zero_row_changes_no_winner);
  add_test(suite, twins_are_zero);
  add_test(suite, swapping_letters_swaps_players);
  add_test(suite, one_value_fits_and_no_other);
  add_test(suite, the_search_finds_worked_values);
  add_test(suite, values_add);
  add_test(suite, every_short_board_has_a_value);
}
