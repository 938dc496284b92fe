#include "00-twos-and-threes/search.h"
#include "support/flag_words.h"

#include <stdio.h>
#include <string.h>

START_TEST(exercise_1_by_hand) {
  Small word = word_of_board(small_of("AABABBBABBAAB"));
  ck_assert_str_eq(word_text(word), "10010110");
  const size_t positions[] = {4, 3, 3, 1, 1};
  const char *const words[] = {"101110", "1110", "11", "1", ""};
  for (size_t i = 0; i < 5; i++) {
    ck_assert(flag_at(word, positions[i] - 1));
    word = flag_move(word, positions[i] - 1);
    ck_assert_str_eq(word_text(word), words[i]);
  }
}
END_TEST

// The rules of chapter 0, for a short board of any letters.
static bool text_winnable(const char *text) {
  for (int at = 0; text[at]; at++)
    for (int count = 2; count <= 3 && text[at + count - 1] == text[at];
         count++) {
      char rest[16];
      snprintf(rest, sizeof rest, "%.*s%s", at, text, text + at + count);
      if (text_winnable(rest)) return true;
    }
  return *text == '\0';
}

START_TEST(exercise_2_a_third_letter) {
  ck_assert(text_winnable("ABBA"));
  ck_assert(!text_winnable("ABBC"));
}
END_TEST

static bool three_shapes(Small word) {
  size_t m = word.length;
  if (m == 1) return flag_at(word, 0);
  for (size_t cut = 1; cut < m; cut++)
    if (three_shapes(stretch_of(word, 0, cut)) &&
        three_shapes(stretch_of(word, cut, m)))
      return true;
  return m % 2 == 1 && three_shapes(stretch_of(word, 1, m - 1));
}

static void check_three_shapes(Small word) {
  bool missed = strcmp(word_text(word), "01010") == 0;
  expect_bool("three shapes go wrong", missed,
              three_shapes(word) != oracle_word(word));
}

START_TEST(exercise_3_the_fourth_shape_is_needed) {
  for_each_word(5, check_three_shapes);
  ck_assert(oracle_winnable(board_of("ABBABBA")));
}
END_TEST

// Bit e of from[b] and bit b of to[e] both say that the stretch from b up
// to e is winnable. Needs 1 to 62 flags.
static bool table_of_bits(Small word) {
  uint64_t from[SMALL_LIMIT + 1] = {0}, to[SMALL_LIMIT + 1] = {0};
  for (size_t width = 1; width <= word.length; width++)
    for (size_t b = 0, e = width; e <= word.length; b++, e++) {
      bool won = width == 1 ? flag_at(word, b) : (from[b] & to[e]) != 0;
      if (width > 1 && width % 2 == 1) {
        uint64_t same_letter = 0x5555555555555555U << (b % 2);
        won = won || (from[b + 1] >> (e - 1) & 1) ||
              (from[b + 1] & (to[e - 1] >> 1) & same_letter);
      }
      from[b] |= (uint64_t)won << e;
      to[e] |= (uint64_t)won << b;
    }
  return from[0] >> word.length & 1;
}

static void check_bits(Small word) {
  bool winnable = false;
  expect_memory(table_winnable(word_flags(word), &winnable));
  expect_bool("table_of_bits", winnable, table_of_bits(word));
}

static void check_bits_of_board(const Board *board) {
  check_bits(word_of_board(small_from_board(board)));
}

START_TEST(exercise_4_a_table_of_bits) {
  for_each_word(13, check_bits);
  for_each_in_family(NULL, TWOS, SMALL_LIMIT, 20, check_bits_of_board);
}
END_TEST

// Adds the keys of all the boards that play can reach to seen[0..count),
// and returns the new count.
static size_t reach(Small small, uint64_t *seen, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (seen[i] == small_key(small)) return count;
  expect(count < 1000, "boards reached: expected 144, got over 1000");
  seen[count++] = small_key(small);
  Board board = small_as_board(&small);
  for (size_t at = 0; at < small.length; at++)
    for (Move move = {at, 2}; move.count <= 3; move.count++)
      if (move_is_legal(&board, move))
        count = reach(small_delete(small, at, move.count), seen, count);
  return count;
}

START_TEST(the_opening_board_leads_to_144_boards) {
  uint64_t seen[1000];
  Small opening = small_of("AAAAAAAAAAAABABBBBBBBBBBBB");
  expect_equal("boards reached", 144, reach(opening, seen, 0));
}
END_TEST

void add_tests(Suite *suite) {
  add_test(suite, the_opening_board_leads_to_144_boards);
  add_test(suite, exercise_1_by_hand);
  add_test(suite, exercise_2_a_third_letter);
  add_test(suite, exercise_3_the_fourth_shape_is_needed);
  add_test(suite, exercise_4_a_table_of_bits);
}
