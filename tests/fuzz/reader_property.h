// What must hold of the reader on any bytes at all. The fuzzer and the
// seeded test in tests/reader.c share it.
#ifndef FUZZ_READER_PROPERTY_H
#define FUZZ_READER_PROPERTY_H

#include "12-speed/vector/pack.h"
#include "io/usual.h"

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

static inline bool is_blank_byte(char byte) {
  return is_space(byte) || byte == '\n' || byte == '\r';
}

// Compares a board with the next word of letters, and uses that word up.
// If `wraps`, the word may be broken by blanks that hold an end of line.
static inline bool is_next_word(Text *text, const Board *board,
                                bool wraps) {
  const char *next = text->bytes, *end = next + text->size;
  while (next < end && !is_ab(*next)) next++;
  for (size_t at = 0; at < board->length; at++, next++) {
    bool broken = false, new_line = false;
    for (; next < end && is_blank_byte(*next); next++) {
      broken = true;
      new_line |= !is_space(*next);
    }
    if (next == end || (broken && !(wraps && new_line)) ||
        toupper((unsigned char)*next) !=
            letter_name(board_letter(board, at)))
      return false;
  }
  *text = (Text){next, (size_t)(end - next)};
  return next == end || !is_ab(*next);
}

static inline Reading read_all(Text text, size_t step, Grammar grammar) {
  static Reader reader;
  Trickle trickle = {text, step};
  reader_init(&reader, (Source){read_trickle, &trickle}, grammar);
  Reading reading = {.faithful = true};
  Board store = {0};
  for (const Board *board; (board = reader_borrow(&reader, &store));
       reading.boards++)
    reading.faithful &=
        board->length > 0 && board->length <= grammar.limit &&
        is_next_word(&text, board, reader.layout == LAYOUT_JUDGE);
  reading.failed = scanner_failed(&reader.scanner);
  reading.place = reader.scanner.fault_place;
  // With no fault there was a board, and nothing but blanks is left.
  for (size_t at = 0; !reading.failed && at < text.size; at++)
    reading.faithful &= is_blank_byte(text.bytes[at]);
  reading.faithful &= reading.failed || reading.boards > 0;
  board_free(&store);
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
