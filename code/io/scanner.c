#include "io/scanner.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static ptrdiff_t read_text(void *context, char *into, size_t size) {
  Text *text = context;
  if (size > text->size) size = text->size;
  if (size == 0) return 0;
  memcpy(into, text->bytes, size);
  text->bytes += size;
  text->size -= size;
  return (ptrdiff_t)size;
}

Source text_source(Text *text) { return (Source){read_text, text}; }

bool scanner_fail(Scanner *scanner, Place place, const char *format, ...) {
  if (scanner_failed(scanner)) return false;
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(scanner->fault, sizeof scanner->fault, format, arguments);
  va_end(arguments);
  scanner->fault_place = place;
  return false;
}

// The kept bytes go in the margin, so new ones always land aligned.
bool scanner_refill(Scanner *scanner) {
  if (scanner->drained) return false;
  char *start = scanner->buffer + SCANNER_MARGIN;
  size_t kept = (size_t)(scanner->end - scanner->next);
  scanner->next = memmove(start - kept, scanner->next, kept);
  Source source = scanner->source;
  ptrdiff_t got = source.read(source.context, start, SCANNER_BUFFER);
  size_t added = got > 0 ? (size_t)got : 0;
  scanner->end = start + added;
  scanner->end_offset += added;
  scanner->drained = added == 0;
  if (got < 0)
    scanner_fail(scanner, scanner_place(scanner), "can't read: %s",
                 strerror(errno));
  memset(scanner->end, 0, SCANNER_MARGIN);
  return added > 0;
}

// Waits for more input only while the bytes so far agree with `prefix`.
static bool looking_at(Scanner *scanner, const char *prefix) {
  for (size_t i = 0; prefix[i] != '\0'; i++) {
    if (scanner->next + i == scanner->end && !scanner_refill(scanner))
      return false;
    if (scanner->next[i] != prefix[i]) return false;
  }
  return true;
}

void scanner_init(Scanner *scanner, Source source) {
  memset(scanner, 0, offsetof(Scanner, buffer));
  scanner->source = source;
  scanner->next = scanner->end = scanner->buffer;
  scanner->line = 1;
  if (looking_at(scanner, "\xEF\xBB\xBF")) {
    scanner->next += 3;
    scanner->line_offset = 3;
  }
  if (looking_at(scanner, "\xFF\xFE") || looking_at(scanner, "\xFE\xFF"))
    scanner_fail(scanner, scanner_place(scanner),
                 "this is UTF-16 text; save it as UTF-8");
}

static const char *byte_name(Scanner *scanner, int byte) {
  if (byte == END_OF_INPUT) return "the end of the input";
  if (ends_line(byte)) return "the end of the line";
  if (byte == 0) return "a zero byte (is this UTF-16, or not text?)";
  if (looking_at(scanner, "\xC2\xA0")) return "a no-break space";
  if (looking_at(scanner, "\xEF\xBB\xBF")) return "a byte-order mark";
  return NULL;
}

bool scanner_expected(Scanner *scanner, const char *what) {
  int byte = scanner_peek(scanner);
  Place place = scanner_place(scanner);
  const char *name = byte_name(scanner, byte);
  if (name)
    return scanner_fail(scanner, place, "expected %s, found %s", what,
                        name);
  if (byte >= ' ' && byte <= '~')
    return scanner_fail(scanner, place, "expected %s, found '%c'", what,
                        byte);
  return scanner_fail(scanner, place,
                      "expected %s, found byte 0x%02X (not plain text)",
                      what, (unsigned)byte);
}

int scanner_skip_slowly(Scanner *scanner, bool lines) {
  int previous = 0;
  for (size_t skipped = 0; skipped <= BLANK_LIMIT; skipped++) {
    int byte = scanner_peek(scanner);
    bool newline = lines && (byte == '\n' || byte == '\r');
    if (!newline && !is_space(byte)) return byte;
    scanner->next++;
    if (newline) scanner_start_line(scanner);
    if (previous == '\r' && byte == '\n') scanner->line--; // CRLF is one
    previous = byte;
  }
  scanner_fail(scanner, scanner_place(scanner),
               "more than %d blanks in a row", BLANK_LIMIT);
  return END_OF_INPUT;
}

bool scanner_number_slowly(Scanner *scanner, const char *what,
                           int64_t *number) {
  Place place = scanner_place(scanner);
  int sign = scanner_peek(scanner);
  if (sign == '-' || sign == '+') scanner->next++;
  int64_t size = 0;
  int byte, digits = 0;
  for (; is_digit(byte = scanner_peek(scanner)); scanner->next++) {
    if (++digits > DIGIT_LIMIT)
      return scanner_fail(scanner, place, "%s has too many digits", what);
    size = 10 * size + (byte - '0');
  }
  if (digits == 0) return scanner_expected(scanner, what);
  if (!is_space(byte) && !ends_line(byte))
    return scanner_expected(scanner, "a digit or a space");
  *number = sign == '-' ? -size : size;
  return !scanner_failed(scanner);
}
