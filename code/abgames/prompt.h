// Lines that a person types, or pipes in from a file of any line ending.
#ifndef ABGAMES_PROMPT_H
#define ABGAMES_PROMPT_H

#include "io/scanner.h"

enum { LINE_SIZE = 200 };

// Start with `Prompt prompt = {0};`, which reads standard input.
typedef struct {
  Scanner scanner;
  int descriptor;
  int ending; // the byte that ended the last line; 0 before the first
  char line[LINE_SIZE];
} Prompt;

// Asks for a line, and returns it without the blanks at its ends. NULL at
// the end of input. A line that doesn't fit comes back as "too long",
// which is no move and no command. Dies if the input can't be read.
const char *prompt_ask(Prompt *prompt);

#endif
