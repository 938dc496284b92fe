#include "io/reader.h"

#include <inttypes.h>
#include <string.h>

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
  reader->brief = false;
  reader->usual = (Board){reader->words, 0, 0};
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

static bool out_of_memory(Reader *reader) {
  return scanner_fail(&reader->scanner, scanner_place(&reader->scanner),
                      "out of memory for this board");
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

// Only blanks may follow a board on its line; or, for a judge, a number.
static bool check_ending(Reader *reader) {
  Scanner *scanner = &reader->scanner;
  int byte = scanner_peek(scanner);
  if (ends_line(byte)) return true;
  if (!is_space(byte)) return scanner_expected(scanner, "A or B");
  Place place = scanner_place(scanner);
  byte = scanner_skip(scanner, false);
  if (is_letter(byte))
    return scanner_fail(scanner, place, "a space inside a board; %s",
                        reader->layout == LAYOUT_JUDGE
                            ? "delete it"
                            : "put one board on a line");
  bool next_case = reader->layout == LAYOUT_JUDGE && starts_number(byte);
  if (ends_line(byte) || next_case) return true;
  return scanner_expected(scanner, "the end of the line");
}

// A board that is being read.
typedef struct {
  Place start;
  size_t most; // its declared length, or else the limit
} Extent;

__attribute__((cold)) static bool too_long(Reader *reader, Extent extent) {
  Scanner *scanner = &reader->scanner;
  if (reader->layout == LAYOUT_BARE)
    return over_limit(reader, extent.start);
  if (scanner->line == extent.start.line)
    return scanner_fail(scanner, extent.start,
                        "the length is %zu, but the board is longer",
                        extent.most);
  return scanner_fail(scanner, extent.start,
                      "the length is %zu, but lines %" PRIu64 " to %" PRIu64
                      " hold more letters",
                      extent.most, extent.start.line, scanner->line);
}

// The letters have stopped at `length`, short of the declared length, so
// they must go on in the next line. Those that don't fill a word are moved
// up to meet it, over bytes that have been read or the scanner's margin.
static bool unwrap(Reader *reader, Extent extent, size_t length) {
  Scanner *scanner = &reader->scanner;
  char held[WORD_BITS];
  size_t count = length % WORD_BITS;
  memcpy(held, scanner->next, sizeof held);
  scanner->next += count;
  if (!check_ending(reader)) return false;
  int byte = scanner_skip(scanner, true);
  if (byte == END_OF_INPUT || starts_number(byte))
    return scanner_fail(scanner, extent.start,
                        "the length is %zu, but the board has only %zu",
                        extent.most, length);
  if (!is_letter(byte)) return scanner_expected(scanner, "A or B");
  scanner->next = memcpy(scanner->next - count, held, count);
  return true;
}

// Sends a board's letters to the sink. Until the last chunk, those that
// don't fill a word stay unread, and are packed again with what follows.
static inline bool read_letters(Reader *reader, Extent extent,
                                ChunkSink *sink, void *context) {
  Scanner *scanner = &reader->scanner;
  for (size_t sent = 0;;) {
    size_t count = reader->grammar.pack(scanner->next, reader->words);
    size_t length = sent + count;
    if (length > extent.most) return too_long(reader, extent);
    if (length == 0) return scanner_expected(scanner, "a board of A and B");
    bool stopped = scanner->next + count < scanner->end || scanner->drained;
    bool last =
        stopped && (length == extent.most || reader->layout == LAYOUT_BARE);
    if (!last) count -= count % WORD_BITS;
    Board chunk = {reader->words, count, 0};
    if (count > 0 && !sink(context, &chunk)) return out_of_memory(reader);
    scanner->next += count;
    sent += count;
    reader->brief = length < SCANNER_BUFFER / 16;
    if (last) return true;
    if (!stopped) scanner_refill(scanner);
    else if (!unwrap(reader, extent, length)) return false;
  }
}

bool reader_stream(Reader *reader, ChunkSink *sink, void *context) {
  Scanner *scanner = &reader->scanner;
  if (reader->layout == LAYOUT_UNKNOWN && !choose_layout(reader))
    return false;
  if (!find_next(reader)) return false;
  size_t most = reader->grammar.limit;
  if (reader->layout == LAYOUT_JUDGE && !read_length(reader, &most))
    return false;
  Extent extent = {scanner_place(scanner), most};
  if (!read_letters(reader, extent, sink, context)) return false;
  if (!check_ending(reader)) return false;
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
