// AB vs. BA for a judge, with chapter 12's speed. `make submit` joins this
// file with what it needs, into build/submit/abba-fast.c. It stops at
// anything but the judge's format; `abgames abba solve` would say why.
#include "06-ab-vs-ba/names.h"
#include "09-final-verdict/verdict.h"
#include "12-speed/vector/block.h"
#include "12-speed/vector/pack.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GULP = 1 << 16, PACKER_MARGIN = 64, BATCH = 4096 };

// A window on the input, which grows to hold the longest board.
typedef struct {
  char *text;
  uint64_t *words; // room to pack all of the text
  size_t at, end, size;
} Window;

static bool widen(Window *window, size_t size) {
  char *text = realloc(window->text, size + PACKER_MARGIN);
  if (!text) return false;
  window->text = text;
  window->size = size;
  free(window->words);
  window->words = malloc((words_for(size) + 1) * sizeof *window->words);
  return window->words != NULL;
}

// Reads on, so that `count` unread bytes are in the window. False if the
// input or the memory runs out.
static bool slide(Window *window, size_t count) {
  if (count + GULP > window->size && !widen(window, count + GULP))
    return false;
  window->end -= window->at;
  memmove(window->text, window->text + window->at, window->end);
  window->at = 0;
  window->end += fread(window->text + window->end, 1,
                       window->size - window->end, stdin);
  memset(window->text + window->end, 0, PACKER_MARGIN);
  return window->end >= count;
}

static inline int next_byte(Window *window) {
  if (window->at == window->end && !slide(window, 1)) return EOF;
  return (unsigned char)window->text[window->at];
}

static inline void skip_blanks(Window *window) {
  for (int byte; (byte = next_byte(window)) != EOF && byte <= ' ';)
    window->at++;
}

// A number and the blanks round it; 0 if there is none, or it is absurd.
static inline size_t read_number(Window *window) {
  size_t number = 0;
  skip_blanks(window);
  for (int byte; (byte = next_byte(window)) >= '0' && byte <= '9';
       window->at++) {
    if (number > SIZE_MAX / 20) return 0;
    number = 10 * number + (size_t)(byte - '0');
  }
  skip_blanks(window);
  return number;
}

static bool read_value(Window *window, Tables *tables, Value *value) {
  size_t length = read_number(window);
  if (length == 0) return false;
  if (window->end - window->at < length && !slide(window, length))
    return false;
  if (pack_quickly(window->text + window->at, window->words) != length)
    return false;
  window->at += length;
  return fast_value(tables, &(Board){window->words, length, 0}, value);
}

// A call to fwrite costs as much as a short board does, so the answers go
// in batches.
static bool answer_cases(Window *window, Tables *tables, size_t cases) {
  static char lines[BATCH][5];
  for (size_t done = 0; done < cases; done++) {
    Value value;
    if (!read_value(window, tables, &value)) return false;
    char *line = lines[done % BATCH];
    memcpy(line, player_name(value_wins(value, ABEL) ? ABEL : BART), 4);
    line[4] = '\n';
    if (done % BATCH == BATCH - 1 || done == cases - 1)
      fwrite(lines, sizeof *lines, done % BATCH + 1, stdout);
  }
  return cases > 0;
}

int main(void) {
  Window window = {0};
  Tables tables = {.summarise = summarise_quickly};
  bool solved = answer_cases(&window, &tables, read_number(&window));
  if (!solved) fputs("not the judge's format, or no memory\n", stderr);
  tables_free(&tables);
  free(window.text);
  free(window.words);
  return solved && fflush(stdout) == 0 && !ferror(stdout) ? 0 : 2;
}
