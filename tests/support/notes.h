// What a running test writes down about itself. Each test runs in a child
// process, and its note is in shared memory, so the note outlives a crash.
#ifndef SUPPORT_NOTES_H
#define SUPPORT_NOTES_H

#include "base/small.h"

enum {
  MOST_TESTS = 256,
  NOTE_SIZE = 200,
  MESSAGE_SIZE = 1024,
  TINY = 10, // any method answers at once on a case this small
  MOST_FEATS = 4,
};

typedef enum {
  CUT_SHORT, // it is running still; or it crashed, or called exit
  PAUSED,    // after its tiny cases, in the first round of a lesson
  FINISHED,
  WRONG,
  OUT_OF_TIME, // on one case
  OVERDUE,     // on all of them together
  OUT_OF_MEMORY,
} Ending;

// The longest that a case of some size has taken.
typedef struct {
  size_t size;
  double seconds;
} Feat;

typedef struct {
  const char *label; // "board", "flag word", ...; NULL before any case
  size_t size;
  Small small;          // the case, if the text is empty
  char text[NOTE_SIZE]; // the case in words
  const char *call;     // the call being made on it, or NULL
  char call_text[NOTE_SIZE];
  volatile unsigned long steps; // how many cases and calls there have been
  volatile unsigned long ticks; // of processor time, counted by the guard
  long megabytes;               // the most memory held, at the last tick
  Feat feats[MOST_FEATS];       // the largest sizes so far, in order
  Ending ending;
  char message[MESSAGE_SIZE];        // why it was WRONG
  char place[NOTE_SIZE];             // and which line said so
  const char *needy_function, *need; // the first broken NEEDS
} Note;

// The running test's note.
extern Note *current_note;

// Unless NULL, it is called as each case or call is noted.
extern void (*on_step)(void);

// MOST_TESTS blank notes, which child processes share.
Note *shared_notes(void);

#endif
