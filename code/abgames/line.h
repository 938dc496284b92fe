// A command line, sorted into its options and its other words.
#ifndef ABGAMES_LINE_H
#define ABGAMES_LINE_H

#include "abgames/commands.h"

// A fault is only noted here. How to report it depends on the command,
// which may come later on the line.
typedef struct {
  const char *options[OPTION_COUNT]; // as in a Request
  char **words;                      // ended by NULL
  enum { RUN, SHOW_HELP, SHOW_VERSION, MISUSED, UNKNOWN_OPTION } outcome;
  char fault[256]; // for the last two
} Line;

// Options may stand anywhere before a "--". It reuses argv for the words.
Line read_line(int argc, char **argv);

// "input", "family", and so on.
const char *option_name(Option option);

// Is it testlib's -appes? That is an operand of check, despite its dash.
bool is_appes(const char *word);

#endif
