#include "io/scanner.h"

#include "io/strangers.h"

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

// The byte `ahead` places after the next, or END_OF_INPUT. Those before it
// must be in the buffer already.
static int peek_ahead(Scanner *scanner, size_t ahead) {
  if (scanner->next + ahead == scanner->end && !scanner_refill(scanner))
    return END_OF_INPUT;
  return (unsigned char)scanner->next[ahead];
}

// Waits for more input only while the bytes so far agree with `prefix`.
static bool looking_at(Scanner *scanner, const char *prefix) {
  for (size_t i = 0; prefix[i] != '\0'; i++)
    if (peek_ahead(scanner, i) != (unsigned char)prefix[i]) return false;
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

// The code point of the next character. False if it isn't UTF-8. The C
// library's decoder won't serve, since it follows the locale.
static bool peek_character(Scanner *scanner, uint32_t *code) {
  static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
  int lead = scanner_peek(scanner);
  size_t more = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : lead >= 0xC0;
  if (lead >= 0xF8 || (lead & 0xC0) == 0x80) return false;
  *code = (uint32_t)lead & 0x7FU >> more;
  for (size_t i = 1; i <= more; i++) {
    int byte = peek_ahead(scanner, i);
    if ((byte & 0xC0) != 0x80) return false;
    *code = *code << 6 | ((uint32_t)byte & 0x3F);
  }
  return *code >= least[more] && *code <= 0x10FFFF;
}

static const char *byte_name(int byte) {
  if (byte == END_OF_INPUT) return "the end of the input";
  if (ends_line(byte)) return "the end of the line";
  if (byte == '\t') return "a tab";
  if (byte == 0) return "a zero byte (is this UTF-16, or not text?)";
  return NULL;
}

bool scanner_expected(Scanner *scanner, const char *what) {
  int byte = scanner_peek(scanner);
  Place place = scanner_place(scanner);
  if (byte_name(byte))
    return scanner_fail(scanner, place, "expected %s, found %s", what,
                        byte_name(byte));
  if (byte >= ' ' && byte <= '~')
    return scanner_fail(scanner, place, "expected %s, found '%c'", what,
                        byte);
  uint32_t code = 0;
  if (!peek_character(scanner, &code))
    return scanner_fail(scanner, place,
                        "expected %s, found byte 0x%02X, which isn't "
                        "UTF-8; retype it, or save the file as plain text",
                        what, (unsigned)byte);
  const Stranger *stranger = stranger_of(code);
  return scanner_fail(scanner, place, "expected %s, found %s (U+%04X); %s",
                      what, stranger->name, (unsigned)code,
                      stranger->advice);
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
