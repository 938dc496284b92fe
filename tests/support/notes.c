#include "support/notes.h"

#include "io/spell.h"
#include "support/harness.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>

Note *current_note;
void (*on_step)(void);

Note *shared_notes(void) {
  Note *notes = mmap(NULL, MOST_TESTS * sizeof *notes,
                     PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
  if (notes != MAP_FAILED) return notes;
  perror("can't share the tests' notes");
  exit(2);
}

// Remembers how long the case that has just ended took, if its size is
// among the largest so far.
static void note_feat(Note *note, double seconds) {
  Feat *last = &note->feats[MOST_FEATS - 1];
  if (note->size < last->size) return;
  if (note->size > 2 * last->size) {
    memmove(note->feats, note->feats + 1, (MOST_FEATS - 1) * sizeof *last);
    last->seconds = 0;
  }
  last->size = note->size;
  if (seconds > last->seconds) last->seconds = seconds;
}

// Reading the clock takes longer than a short case does, so it is read
// only for cases that no suite tries by the million.
static void time_case(Note *note, size_t next_size) {
  enum { TIMED_FROM = 21 };
  static clock_t started;
  if (note->size < TIMED_FROM && next_size < TIMED_FROM) return;
  clock_t now = clock();
  if (note->size >= TIMED_FROM)
    note_feat(note, (double)(now - started) / CLOCKS_PER_SEC);
  started = now;
}

static void take_step(void) {
  current_note->steps++;
  if (on_step) on_step();
}

static void start_case(const char *label, size_t size) {
  time_case(current_note, size);
  current_note->label = label;
  current_note->size = size;
  current_note->text[0] = '\0';
  current_note->call = NULL;
}

void note_small(const char *label, Small small) {
  start_case(label, small.length);
  current_note->small = small;
  take_step();
}

void note_as(const char *label, size_t size, const char *format, ...) {
  start_case(label, size);
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(current_note->text, NOTE_SIZE, format, arguments);
  va_end(arguments);
  take_step();
}

void note_board(const Board *board) {
  if (board->length <= SMALL_LIMIT) {
    note_small("board", small_from_board(board));
    return;
  }
  char start[NOTE_SIZE - 40];
  size_t shown =
      board->length < sizeof start ? board->length : sizeof start - 1;
  spell_span(start, board, (Span){0, shown});
  note_as("board", board->length, "%s%s (%zu letters)", start,
          shown < board->length ? "..." : "", board->length);
}

// Suites make millions of calls, and most have nothing to fill in.
void note_call(const char *call) {
  current_note->call = call;
  take_step();
}

void note_call_with(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(current_note->call_text, NOTE_SIZE, format, arguments);
  va_end(arguments);
  note_call(current_note->call_text);
}

// Declared in noted_needs.h, which only a practice build includes.
void note_broken_need(const char *function, const char *need) {
  if (!current_note || current_note->need) return;
  current_note->needy_function = function;
  current_note->need = need;
}

void fail_with(const char *file, int line, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(current_note->message, MESSAGE_SIZE, format, arguments);
  va_end(arguments);
  snprintf(current_note->place, NOTE_SIZE, "%s:%d", file, line);
  current_note->ending = WRONG;
  ck_abort_msg("%s (%s)", current_note->message, current_note->place);
  abort(); // Check has ended the test already, but doesn't promise to
}
