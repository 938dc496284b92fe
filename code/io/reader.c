#include "io/reader.h"

#include <inttypes.h>

// ASCII's lower case is its upper case with one more bit set.
static bool is_letter(int byte) {
  return (byte | 0x20) == 'a' || (byte | 0x20) == 'b';
}

size_t pack_bytes(const char *text, uint64_t *words) {
  size_t count = 0;
  for (; is_letter(text[count]); count++) {
    if (count % WORD_BITS == 0) words[count / WORD_BITS] = 0;
    uint64_t is_b = (text[count] | 0x20) == 'b';
    words[count / WORD_BITS] |= is_b << count % WORD_BITS;
  }
  return count;
}

void reader_init(Reader *reader, Source source, Grammar grammar) {
  reader->grammar = grammar;
  reader->layout = LAYOUT_UNKNOWN;
  reader->promised = 1;
  reader->boards = 0;
  scanner_init(&reader->scanner, source);
}

static inline bool read_positive(Scanner *scanner, const char *what,
                                 int64_t *number) {
  Place place = scanner_place(scanner);
  if (!scanner_number(scanner, what, number)) return false;
  if (*number > 0) return true;
  return scanner_fail(scanner, place, "%s must be 1 or more, not %" PRId64,
                      what, *number);
}

static bool choose_layout(Reader *reader) {
  Scanner *scanner = &reader->scanner;
  int first = scanner_skip(scanner, true);
  if (first == END_OF_INPUT) return scanner_expected(scanner, "a board");
  bool judge = starts_number(first) && !reader->grammar.bare_only;
  reader->layout = judge ? LAYOUT_JUDGE : LAYOUT_BARE;
  if (judge && reader->grammar.game == ABBA)
    return read_positive(scanner, "the number of cases", &reader->promised);
  return !scanner_failed(scanner);
}

// Skips to the next board or case. False if there is none.
static bool find_next(Reader *reader) {
  Scanner *scanner = &reader->scanner;
  bool more = scanner_skip(scanner, true) != END_OF_INPUT;
  if (reader->layout == LAYOUT_BARE) return more;
  if (more == (reader->boards < reader->promised)) return more;
  Place place = scanner_place(scanner);
  if (reader->grammar.game == TWOS)
    return scanner_expected(scanner, "nothing after the judge's one board");
  if (more && !starts_number(scanner_peek(scanner)))
    return scanner_expected(scanner, "nothing after the last case");
  if (more)
    return scanner_fail(scanner, place,
                        "the number of cases is %" PRId64
                        ", but more follow",
                        reader->promised);
  return scanner_fail(scanner, place,
                      "the number of cases is %" PRId64
                      ", but the input ends after %" PRId64,
                      reader->promised, reader->boards);
}

static bool over_limit(Reader *reader, Place place) {
  return scanner_fail(&reader->scanner, place,
                      "this board is over the limit of %zu letters",
                      reader->grammar.limit);
}

// Reads a case's length, and moves on to its board.
static bool read_length(Reader *reader, size_t *length) {
  Scanner *scanner = &reader->scanner;
  Place place = scanner_place(scanner);
  int64_t number = 0;
  if (!read_positive(scanner, "the board's length", &number)) return false;
  if ((uint64_t)number > reader->grammar.limit)
    return over_limit(reader, place);
  *length = (size_t)number;
  scanner_skip(scanner, true);
  return true;
}

// Sends letters to the sink until they end, and returns their number.
// It stops early, with a number above `most`, if there are too many.
static size_t read_letters(Reader *reader, size_t most, ChunkSink *sink,
                           void *context) {
  Scanner *scanner = &reader->scanner;
  for (size_t total = 0;; scanner_refill(scanner)) {
    size_t count = reader->grammar.pack(scanner->next, reader->words);
    if (count > most - total) return most + 1;
    bool last = scanner->next + count < scanner->end || scanner->drained;
    if (!last) count -= count % WORD_BITS;
    Board chunk = {reader->words, count, 0};
    if (count > 0 && !sink(context, &chunk))
      return scanner_fail(scanner, scanner_place(scanner),
                          "out of memory for this board");
    scanner->next += count;
    total += count;
    if (last) return total;
  }
}

// Only blanks may follow a board on its line; or, for a judge, a number.
static bool check_ending(Reader *reader) {
  Scanner *scanner = &reader->scanner;
  int byte = scanner_peek(scanner);
  if (ends_line(byte)) return true;
  if (!is_space(byte)) return scanner_expected(scanner, "A or B");
  Place place = scanner_place(scanner);
  byte = scanner_skip(scanner, false);
  if (is_letter(byte))
    return scanner_fail(scanner, place,
                        "a space inside a board; put one board on a line");
  bool next_case = reader->layout == LAYOUT_JUDGE && starts_number(byte);
  if (ends_line(byte) || next_case) return true;
  return scanner_expected(scanner, "the end of the line");
}

bool reader_stream(Reader *reader, ChunkSink *sink, void *context) {
  Scanner *scanner = &reader->scanner;
  if (reader->layout == LAYOUT_UNKNOWN && !choose_layout(reader))
    return false;
  if (!find_next(reader)) return false;
  bool judge = reader->layout == LAYOUT_JUDGE;
  size_t most = reader->grammar.limit;
  if (judge && !read_length(reader, &most)) return false;

  Place start = scanner_place(scanner);
  size_t length = read_letters(reader, most, sink, context);
  if (length == 0) return scanner_expected(scanner, "a board of A and B");
  if (length > most && !judge) return over_limit(reader, start);
  if (length > most)
    return scanner_fail(scanner, start,
                        "the length is %zu, but the board is longer", most);
  if (!check_ending(reader)) return false;
  if (judge && length < most)
    return scanner_fail(scanner, start,
                        "the length is %zu, but the board has only %zu",
                        most, length);
  reader->boards++;
  return !scanner_failed(scanner);
}

static bool keep_chunk(void *board, const Board *chunk) {
  return board_append(board, chunk);
}

bool reader_board(Reader *reader, Board *board) {
  board->length = 0;
  return reader_stream(reader, keep_chunk, board);
}
