// The reader's quick way through a file of many boards.
//
// There the usual board is whole in the buffer, on a line of its own, after
// any length on a line of its own. This file knows only that layout. It
// leaves all else, and every fault, to io/reader.h.
#ifndef IO_USUAL_H
#define IO_USUAL_H

#include "io/reader.h"

// The start of the next line, or NULL if this one doesn't end at `next`.
static inline char *after_line_end(char *next) {
  if (*next == '\n') return next + 1;
  return next[0] == '\r' && next[1] == '\n' ? next + 2 : NULL;
}

// Reads a length from a line of its own, and returns the next line; or
// NULL. The processor can't guess whether a second digit will come, so a
// mask takes the place of that branch.
static inline char *after_length(char *line, size_t *length) {
  if (!is_digit(line[0]) || line[0] == '0') return NULL;
  size_t first = (size_t)(line[0] - '0'), second = (size_t)(line[1] - '0');
  size_t has_second = second < 10;
  *length = first + ((9 * first + second) & -has_second);
  line += 1 + has_second;
  for (; is_digit(*line) && *length < SCANNER_BUFFER; line++)
    *length = 10 * *length + (size_t)(*line - '0');
  return after_line_end(line);
}

// Packs a line that holds just a board, and returns its end; or NULL.
static inline char *pack_bare_board(Reader *reader, char *line) {
  size_t length = reader->grammar.pack(line, reader->words);
  reader->usual.length = length;
  return length > 0 && after_line_end(line + length) ? line + length : NULL;
}

// The same for a judge's case: a length, and then its board.
static inline char *pack_case(Reader *reader, char *line) {
  size_t length = 0;
  if (reader->boards == reader->promised) return NULL;
  line = after_length(line, &length);
  if (!line || length > (size_t)(reader->scanner.end - line)) return NULL;
  // By trusting the length, the next case needn't wait for the packer.
  char *end = line + length;
  if (!after_line_end(end)) return NULL;
  reader->usual.length = length;
  return reader->grammar.pack(line, reader->words) == length ? end : NULL;
}

// The next board, if it is a usual one. It lasts until the reader's next
// call. Otherwise NULL, and nothing has been read.
static inline const Board *reader_usual(Reader *reader) {
  Scanner *scanner = &reader->scanner;
  char *line = reader->brief ? after_line_end(scanner->next) : NULL;
  if (!line) return NULL;
  bool judge = reader->layout == LAYOUT_JUDGE;
  char *end =
      judge ? pack_case(reader, line) : pack_bare_board(reader, line);
  if (!end || reader->usual.length > reader->grammar.limit) return NULL;
  // The column goes uncounted, since the rest of the line has no fault.
  scanner->next = end;
  scanner->line += judge ? 2 : 1;
  reader->boards++;
  return &reader->usual;
}

// As reader_board, but quick where it can be. Returns a board that lasts
// until the next call, which may be *store; or NULL in place of false.
static inline const Board *reader_borrow(Reader *reader, Board *store) {
  const Board *usual = reader_usual(reader);
  return usual ? usual : reader_board(reader, store) ? store : NULL;
}

#endif
