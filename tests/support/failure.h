// A failed test's note, in words. `make test` and `make practice-NN` share
// them.
#ifndef SUPPORT_FAILURE_H
#define SUPPORT_FAILURE_H

#include "support/notes.h"

// Prints one labelled line of a report.
void say(const char *label, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

// Prints the case that was being tried, and the call if it is known.
void say_case(const Note *note);

// Prints what went wrong, if the note itself knows. False if it doesn't.
bool say_ending(const Note *note);

// For finding the smallest failure. Only the leak checker can fail a test
// that has finished, and a leak is not the last case's doing.
static inline size_t failure_rank(const Note *note) {
  return note->label && note->ending != FINISHED ? note->size : SIZE_MAX;
}

#endif
