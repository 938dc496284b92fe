#include "abgames/prompt.h"

#include "io/input.h"
#include "io/program.h"

#include <stdio.h>
#include <unistd.h>

// The scanner starts only now, since it waits for the first bytes. Nor
// could we wait, after the last line's CR, to see whether an LF followed.
static int start_line(Prompt *prompt) {
  Scanner *scanner = &prompt->scanner;
  if (prompt->ending == 0)
    scanner_init(scanner, file_source(&prompt->descriptor));
  if (prompt->ending == '\r' && scanner_peek(scanner) == '\n')
    scanner->next++;
  return scanner_skip(scanner, false);
}

// Keeps as much of the line as fits, and returns its whole length.
static size_t take_line(Prompt *prompt) {
  Scanner *scanner = &prompt->scanner;
  size_t length = 0;
  for (; !ends_line(prompt->ending = scanner_peek(scanner)); length++) {
    if (length == BLANK_LIMIT) die("this line of input has no end");
    if (length < LINE_SIZE) prompt->line[length] = *scanner->next;
    scanner->next++;
  }
  if (prompt->ending != END_OF_INPUT) scanner->next++;
  return length;
}

const char *prompt_ask(Prompt *prompt) {
  fputs("> ", stdout);
  bool ended = start_line(prompt) == END_OF_INPUT;
  size_t length = take_line(prompt);
  if (ended || !isatty(prompt->descriptor)) putchar('\n');
  if (scanner_failed(&prompt->scanner))
    die("standard input: %s", prompt->scanner.fault);
  if (ended) return NULL;
  if (length >= LINE_SIZE) return "too long";
  while (length > 0 && is_space(prompt->line[length - 1])) length--;
  prompt->line[length] = '\0';
  return prompt->line;
}
