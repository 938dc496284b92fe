#include "judge/report.h"

#include "io/page.h"
#include "io/program.h"
#include "judge/shorthand.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
  LINES_SHOWN = 8,
  BYTES_SHOWN = 200,
  LETTERS_SPELT = 50,
  LETTERS_TYPED = 200
};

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

// A sanitizer sums up its long report in one line. Of anything else, such
// as a traceback, the last lines say the most.
static void show_errors(const Runner *runner) {
  char text[ERRORS_KEPT + 1] = "";
  size_t from = runner->errors_size, lines = 0;
  memcpy(text, runner->errors, from);
  const char *summary = strstr(text, "SUMMARY: ");
  while (from > 0 && (lines += text[from - 1] == '\n') < LINES_SHOWN)
    from--;
  if (summary) show_text("errors", summary, strcspn(summary, "\n"));
  else if (runner->errors_size > 0)
    show_text("errors", text + from, runner->errors_size - from);
}

static void show_board(const char *label, const Board *board) {
  if (board->length <= LETTERS_SPELT && board->length <= page_room())
    page_board(label, board, NO_MARK);
  else page_say(label, "%s", shorthand(board).text);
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

static void print_typed(const Trial *trial) {
  char *text = trial_text(trial);
  fputs(" printf '", stdout);
  for (const char *c = text; *c; c++)
    if (*c == '\n') fputs("\\n", stdout);
    else putchar(*c);
  fputs("' |", stdout);
  free(text);
}

static void print_repeat(const Trial *trial, char *const *command) {
  char path[4096] = "";
  if (trial_letters(trial) > LETTERS_TYPED)
    save_input(trial, path, sizeof path);
  printf("%-*s", LABEL_WIDTH - 1, "repeat");
  if (!*path) print_typed(trial);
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
    show_board("board", &trial->boards[i]);
  if (trial->count > LINES_SHOWN || trial_letters(trial) > LETTERS_SPELT)
    page_say("in all", "boards: %zu; letters: %zu", trial->count,
             trial_letters(trial));
  if (failure.board > LINES_SHOWN)
    show_board("wrong on", &trial->boards[failure.board - 1]);
  if (failure.ruling == TIMED_OUT)
    page_say("trial", "%s. %s", trial->name, trial->purpose);
  show_text("output", runner->out, runner->out_size);
  show_errors(runner);
  page_say("why", "%s", failure.why);
  print_repeat(trial, runner->command);
}
