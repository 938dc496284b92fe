#include "io/input.h"

#include "io/output.h"
#include "io/program.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

static ptrdiff_t read_file(void *descriptor, char *into, size_t size) {
  output_flush();
  return read(*(int *)descriptor, into, size);
}

Source file_source(int *descriptor) {
  return (Source){read_file, descriptor};
}

int open_or_die(const char *path) {
  if (!path || strcmp(path, "-") == 0) return STDIN_FILENO;
  int descriptor = open(path, O_RDONLY);
  if (descriptor < 0) die("%s: can't open: %s", path, strerror(errno));
  return descriptor;
}

static void die_on_fault(const Scanner *scanner, const char *name) {
  if (!scanner_failed(scanner)) return;
  Place place = scanner->fault_place;
  die("%s:%" PRIu64 ":%" PRIu64 ": %s", name, place.line, place.column,
      scanner->fault);
}

static void open_argument(Input *input, Grammar grammar) {
  const char *argument = input->arguments[input->argument++];
  snprintf(input->label, sizeof input->label, "<argument %zu>",
           input->argument);
  input->name = input->label;
  input->text = (Text){argument, strlen(argument)};
  grammar.bare_only = true;
  reader_init(&input->reader, text_source(&input->text), grammar);
}

void input_open(Input *input, char *const *arguments, const char *path,
                Grammar grammar) {
  input->arguments = arguments[0] ? arguments : NULL;
  input->argument = 0;
  if (input->arguments) {
    open_argument(input, grammar);
    return;
  }
  input->descriptor = open_or_die(path);
  if (isatty(input->descriptor))
    fputs("Type boards, one a line. Ctrl-D ends.\n", stderr);
  input->name = path && strcmp(path, "-") != 0 ? path : "<stdin>";
  reader_init(&input->reader, file_source(&input->descriptor), grammar);
}

bool input_advance(Input *input) {
  die_on_fault(&input->reader.scanner, input->name);
  if (!input->arguments || !input->arguments[input->argument]) return false;
  open_argument(input, input->reader.grammar);
  return true;
}
