#include "support/harness.h"

#include "support/notes.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Note *current_note;
volatile unsigned long notes_taken;

static void take_note(size_t size) {
  current_note->size = size;
  current_note->taken = true;
  notes_taken++;
}

void note_case(size_t size, const char *format, ...) {
  take_note(size);
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(current_note->text, NOTE_SIZE, format, arguments);
  va_end(arguments);
}

void note_board(const Board *board) {
  if (board->length > SMALL_LIMIT) {
    char start[NOTE_SIZE - 40] = "";
    for (size_t at = 0; at < board->length && at + 1 < sizeof start; at++)
      start[at] = letter_name(board_letter(board, at));
    note_case(board->length, "%s%s (%zu letters)", start,
              board->length < sizeof start ? "" : "...", board->length);
    return;
  }
  take_note(board->length);
  current_note->board = small_from_board(board);
  current_note->text[0] = '\0';
}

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
  Small small = {0, strlen(text)};
  for (size_t at = 0; at < small.length; at++)
    small.bits |= (uint64_t)(text[at] == 'B' || text[at] == '1') << at;
  note_case(small.length, "%s", *text ? text : "(empty)");
  return small;
}

void fail_with(const char *file, int line, const char *format, ...) {
  char message[1024];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(message, sizeof message, format, arguments);
  va_end(arguments);
  ck_abort_msg("%s (%s:%d)", message, file, line);
  abort(); // Check has ended the test already, but doesn't promise to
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
    note_case(length,
              "abgames %s gen --family %s --size %zu --seed %" PRIu64,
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
