// What must hold of the reader on any bytes at all. The fuzzer and the
// seeded test in tests/reader.c share it.
#ifndef FUZZ_READER_PROPERTY_H
#define FUZZ_READER_PROPERTY_H

#include "12-speed/vector/pack.h"

#include <ctype.h>
#include <string.h>

// Bytes that arrive at most `step` at a time, as from a slow pipe.
typedef struct {
  Text text;
  size_t step;
} Trickle;

static inline ptrdiff_t read_trickle(void *context, char *into,
                                     size_t size) {
  Trickle *trickle = context;
  Source whole = text_source(&trickle->text);
  return whole.read(whole.context, into,
                    size < trickle->step ? size : trickle->step);
}

typedef struct {
  size_t boards;
  bool faithful; // the boards were the text's words of letters, in order
  bool failed;
  Place place;
} Reading;

static inline bool is_ab(char byte) {
  return byte != 0 && strchr("ABab", byte);
}

// Compares a board with the next word of letters, and uses that word up.
static inline bool is_next_word(Text *text, const Board *board) {
  size_t at = 0, length = 0;
  while (at < text->size && !is_ab(text->bytes[at])) at++;
  for (; at < text->size && is_ab(text->bytes[at]); at++, length++)
    if (length == board->length ||
        toupper(text->bytes[at]) !=
            letter_name(board_letter(board, length)))
      return false;
  *text = (Text){text->bytes + at, text->size - at};
  return length == board->length;
}

static inline Reading read_all(Text text, size_t step, Grammar grammar) {
  static Reader reader;
  Trickle trickle = {text, step};
  reader_init(&reader, (Source){read_trickle, &trickle}, grammar);
  Reading reading = {.faithful = true};
  Board board = {0};
  for (; reader_board(&reader, &board); reading.boards++)
    reading.faithful &= board.length > 0 && board.length <= grammar.limit &&
                        is_next_word(&text, &board);
  reading.failed = scanner_failed(&reader.scanner);
  reading.place = reader.scanner.fault_place;
  // With no fault there was a board, and nothing but blanks is left.
  for (size_t at = 0; !reading.failed && at < text.size; at++)
    reading.faithful &= is_space(text.bytes[at]) ||
                        text.bytes[at] == '\n' || text.bytes[at] == '\r';
  reading.faithful &= reading.failed || reading.boards > 0;
  board_free(&board);
  return reading;
}

// NULL, or what went wrong.
static inline const char *reader_property(const char *bytes, size_t size) {
  Packer *packers[] = {pack_bytes, pack_portably, pack_quickly};
  size_t steps[] = {SIZE_MAX, 1 + size % 7, 61};
  for (Game game = TWOS; game <= ABBA; game++) {
    Reading first = {0};
    for (size_t i = 0; i < 3; i++) {
      Grammar grammar = {game, false, 300, packers[i]};
      Reading reading = read_all((Text){bytes, size}, steps[i], grammar);
      if (i == 0) first = reading;
      if (!reading.faithful)
        return "the boards are not what the text holds";
      if (reading.boards != first.boards ||
          reading.failed != first.failed ||
          reading.place.line != first.place.line ||
          reading.place.column != first.place.column)
        return "the result depends on the packer, or on how bytes arrive";
    }
  }
  return NULL;
}

#endif
