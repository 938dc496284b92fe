// The bytes under a parser: a buffer, the line and column reached, and
// the first fault. It knows blanks and numbers, but no file format.
#ifndef IO_SCANNER_H
#define IO_SCANNER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
  SCANNER_BUFFER = 1 << 16,
  SCANNER_MARGIN = 64,    // spare bytes on each side of the buffer
  BLANK_LIMIT = 10000000, // the most blanks allowed in a row
  DIGIT_LIMIT = 18,       // so many digits always fit in an int64_t
  END_OF_INPUT = -1,
};

// Where bytes come from. Like read(2), `read` returns how many it stored:
// 0 at the end, or -1 with errno set.
typedef struct {
  ptrdiff_t (*read)(void *context, char *into, size_t size);
  void *context;
} Source;

// Bytes in memory, and a Source that uses them up.
typedef struct {
  const char *bytes;
  size_t size;
} Text;
Source text_source(Text *text);

// Both count from 1.
typedef struct {
  uint64_t line, column;
} Place;

typedef struct {
  char *next, *end; // the unread bytes; *end is always 0
  Source source;
  bool drained;        // the source has no more
  uint64_t end_offset; // how many bytes come before `end`
  uint64_t line, line_offset;
  Place fault_place;
  char fault[160]; // the cause of the first fault, or ""
  _Alignas(64) char buffer[SCANNER_BUFFER + 2 * SCANNER_MARGIN];
} Scanner;

// Starts reading. Skips a UTF-8 byte-order mark; UTF-16 is a fault.
void scanner_init(Scanner *scanner, Source source);

// Reads more bytes, keeping the unread ones, which must number at most
// SCANNER_MARGIN. False if none came: the end, or a fault.
bool scanner_refill(Scanner *scanner);

// Records a fault, unless there is one already. Always returns false.
bool scanner_fail(Scanner *scanner, Place place, const char *format, ...)
    __attribute__((format(printf, 3, 4), cold));

// Records the fault "expected <what>, found <the next byte>".
bool scanner_expected(Scanner *scanner, const char *what)
    __attribute__((cold));

// The general cases of scanner_skip and scanner_number, below.
int scanner_skip_slowly(Scanner *scanner, bool lines);
bool scanner_number_slowly(Scanner *scanner, const char *what,
                           int64_t *number);

static inline bool scanner_failed(const Scanner *scanner) {
  return scanner->fault[0] != '\0';
}

// The next byte, left unread, or END_OF_INPUT.
static inline int scanner_peek(Scanner *scanner) {
  if (scanner->next == scanner->end && !scanner_refill(scanner))
    return END_OF_INPUT;
  return (unsigned char)*scanner->next;
}

static inline uint64_t scanner_offset(const Scanner *scanner) {
  return scanner->end_offset - (uint64_t)(scanner->end - scanner->next);
}

// Where the next byte stands.
static inline Place scanner_place(const Scanner *scanner) {
  uint64_t column = scanner_offset(scanner) - scanner->line_offset + 1;
  return (Place){scanner->line, column};
}

static inline bool is_digit(int byte) { return byte >= '0' && byte <= '9'; }

static inline bool starts_number(int byte) {
  return is_digit(byte) || byte == '-' || byte == '+';
}

static inline bool is_space(int byte) {
  return byte == ' ' || byte == '\t';
}

static inline bool ends_line(int byte) {
  return byte == '\n' || byte == '\r' || byte == END_OF_INPUT;
}

static inline void scanner_start_line(Scanner *scanner) {
  scanner->line++;
  scanner->line_offset = scanner_offset(scanner);
}

// Skips spaces and tabs; and, if `lines`, ends of lines too (LF, CRLF or
// CR). Returns the next byte, as scanner_peek does.
static inline int scanner_skip(Scanner *scanner, bool lines) {
  // Nearly always there is one end of line to skip, or nothing.
  char *next = scanner->next;
  if (lines && *next == '\r') next++;
  if (lines && *next == '\n') next++;
  if (*next <= ' ') return scanner_skip_slowly(scanner, lines);
  if (next != scanner->next) {
    scanner->next = next;
    scanner_start_line(scanner);
  }
  return (unsigned char)*next;
}

// Reads a whole number with an optional sign. It must end at a blank or
// at the end of the input. `what` names it in a fault: "the length".
static inline bool scanner_number(Scanner *scanner, const char *what,
                                  int64_t *number) {
  // Nearly always it is a few digits, with their blank in the buffer.
  char *next = scanner->next;
  uint64_t value = 0;
  while (is_digit(*next)) value = 10 * value + (uint64_t)(*next++ - '0');
  size_t digits = (size_t)(next - scanner->next);
  if (digits == 0 || digits > DIGIT_LIMIT ||
      !(*next == '\n' || *next == '\r' || *next == ' '))
    return scanner_number_slowly(scanner, what, number);
  scanner->next = next;
  *number = (int64_t)value;
  return true;
}

#endif
