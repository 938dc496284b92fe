#include "io/program.h"

#include "io/output.h"
#include "io/progress.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void die(const char *format, ...) {
  char message[4096];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(message, sizeof message, format, arguments);
  va_end(arguments);
  for (char *c = message; *c != '\0'; c++)
    if (iscntrl((unsigned char)*c)) *c = '?';
  progress_clear();
  output_send();
  quit(message, "");
}

uint64_t number_argument(const char *text, const char *what, uint64_t least,
                         uint64_t most) {
  char *end = NULL;
  errno = 0;
  uint64_t number = strtoull(text, &end, 10);
  bool whole = isdigit((unsigned char)*text) && *end == '\0' && errno == 0;
  if (!whole || number < least || number > most)
    die("%s must be a whole number from %" PRIu64 " to %" PRIu64
        ", not '%s'",
        what, least, most, text);
  return number;
}
