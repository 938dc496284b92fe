#include "support/harness.h"

#include "io/spell.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

const char *format_text(const char *format, ...) {
  static char texts[8][256];
  static size_t turn;
  char *text = texts[turn++ % 8];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(text, sizeof *texts, format, arguments);
  va_end(arguments);
  return text;
}

Board *board_of(const char *text) {
  static Board board;
  expect_memory(board_spell(&board, text));
  note_board(&board);
  return &board;
}

Small small_of(const char *text) {
  Small small = small_from_text(text);
  note_small(*text == '0' || *text == '1' ? "flag word" : "board", small);
  return small;
}

void for_each_board(size_t most, BoardCheck *check) {
  for (size_t length = 1; length <= most; length++)
    for (uint64_t rank = 0; rank < boards_of_length(length); rank++) {
      Small small = small_by_rank(length, rank);
      Board board = small_as_board(&small);
      note_board(&board);
      check(&board);
    }
}

static void check_family(const Family *family, Game game, size_t length,
                         uint64_t seed, BoardCheck *check) {
  Board board = {0};
  expect_memory(family_board(family, game, length, seed, &board));
  if (length <= SMALL_LIMIT) note_board(&board);
  else
    note_as("board", length,
            "build/abgames %s gen --family %s --size %zu --seed %" PRIu64,
            game == TWOS ? "twos" : "abba", family->name, length, seed);
  check(&board);
  board_free(&board);
}

void for_each_in_family(const char *name, Game game, size_t length,
                        uint64_t seeds, BoardCheck *check) {
  expect(!name || family_named(name), "no family is named %s", name);
  for (const Family *family = FAMILIES; family->name; family++)
    if (!name || family == family_named(name))
      for (uint64_t seed = 1; seed <= seeds; seed++)
        check_family(family, game, length, seed, check);
}
