#include "io/quit.h"

#include "io/progress.h"

#include <stdio.h>
#include <stdlib.h>

const char *program_name = "abgames";
int failure_status = 2;

void quit(const char *message, const char *cause) {
  progress_clear();
  fprintf(stderr, "%s: %s%s\n", program_name, message, cause);
  exit(failure_status);
}
