#include "io/progress.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <unistd.h>

static bool showing;

void progress_show(const char *format, ...) {
  showing = isatty(STDERR_FILENO);
  if (!showing) return;
  char line[40];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(line, sizeof line, format, arguments);
  va_end(arguments);
  fprintf(stderr, "\r%s\033[K", line);
}

void progress_clear(void) {
  if (showing) fputs("\r\033[K", stderr);
  showing = false;
}
