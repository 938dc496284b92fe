#include "judge/report.h"

#include "io/page.h"
#include "io/program.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { LINES_SHOWN = 8, BYTES_SHOWN = 120, LETTERS_TYPED = 200 };

// A program's bytes are shown, and never obeyed by the terminal.
static void show_line(const char *label, const char *text,
                      const char *end) {
  char line[BYTES_SHOWN + 1] = "";
  for (size_t used = 0; text < end && used < BYTES_SHOWN; text++)
    if (*text == '\t') line[used++] = ' ';
    else if (*text != '\r')
      line[used++] = isprint((unsigned char)*text) ? *text : '?';
  page_say(label, "%s%s", line, text < end ? "..." : "");
}

static void show_text(const char *label, const char *text, size_t size) {
  if (size == 0) page_say(label, "(nothing)");
  const char *end = text + size;
  for (size_t lines = 0; text < end && lines < LINES_SHOWN; lines++) {
    const char *newline = memchr(text, '\n', (size_t)(end - text));
    show_line(lines == 0 ? label : "", text, newline ? newline : end);
    text = newline ? newline + 1 : end;
  }
  if (text < end) page_say("", "...");
}

// The last lines of a traceback say the most.
static void show_errors(const Runner *runner) {
  size_t from = runner->errors_size, lines = 0;
  while (from > 0 &&
         (lines += runner->errors[from - 1] == '\n') < LINES_SHOWN)
    from--;
  if (runner->errors_size > 0)
    show_text("errors", runner->errors + from, runner->errors_size - from);
}

// As one word for a shell.
static void print_word(const char *word) {
  bool plain = *word != '\0';
  for (const char *c = word; *c; c++)
    plain &= isalnum((unsigned char)*c) || strchr("./_-", *c);
  fputs(plain ? " " : " '", stdout);
  for (; *word; word++)
    if (*word == '\'') fputs("'\\''", stdout);
    else putchar(*word);
  if (!plain) putchar('\'');
}

static void save_input(const Trial *trial, char *path, size_t size) {
  const char *folder = getenv("TMPDIR");
  snprintf(path, size, "%s/abgames-input-XXXXXX",
           folder && *folder ? folder : "/tmp");
  int descriptor = mkstemp(path);
  FILE *file = descriptor >= 0 ? fdopen(descriptor, "w") : NULL;
  if (!file) die("can't save the input as %s: %s", path, strerror(errno));
  trial_save(trial, file);
  fclose(file);
}

static void print_repeat(const Trial *trial, char *const *command) {
  char path[4096] = "";
  if (trial_letters(trial) > LETTERS_TYPED)
    save_input(trial, path, sizeof path);
  printf("%-*s", LABEL_WIDTH - 1, "repeat");
  if (!*path) {
    fputs(" printf '", stdout);
    trial_write(trial, stdout, "\\n");
    fputs("' |", stdout);
  }
  for (; *command; command++) print_word(*command);
  if (*path) {
    fputs(" <", stdout);
    print_word(path);
  }
  putchar('\n');
}

void report_failure(const Trial *trial, const Runner *runner,
                    Judgement failure) {
  page_say("failed", "%s", ruling_name(failure.ruling));
  for (size_t i = 0; i < trial->count && i < LINES_SHOWN; i++)
    page_board("board", &trial->boards[i], NO_MARK);
  if (trial->count > LINES_SHOWN ||
      trial_letters(trial) > LETTERS_TYPED / 4)
    page_say("in all", "boards: %zu; letters: %zu", trial->count,
             trial_letters(trial));
  if (failure.board > LINES_SHOWN)
    page_board("wrong on", &trial->boards[failure.board - 1], NO_MARK);
  show_text("output", runner->out, runner->out_size);
  show_errors(runner);
  page_say("why", "%s", failure.why);
  print_repeat(trial, runner->command);
}
