// Between the notes that a test takes and the report that main prints.
// Check runs each test in a child process, so they share some memory.
#ifndef SUPPORT_NOTES_H
#define SUPPORT_NOTES_H

#include "base/small.h"

enum { MOST_TESTS = 256, NOTE_SIZE = 200 };

typedef struct {
  size_t size;
  Small board;          // when the text is empty
  char text[NOTE_SIZE]; // what else was being tried
  bool taken, looped, finished;
} Note;

// The running test's note, and a count that grows with each one taken.
extern Note *current_note;
extern volatile unsigned long notes_taken;

#endif
