// Chapter 7 in words. Later chapters print their runs with it.
#ifndef NARRATE_STARS_H
#define NARRATE_STARS_H

#include "01-run-compression/runs.h"

// Prints runs on one line, abridged if need be; or "(empty)".
void narrate_runs(const char *label, const Runs *runs);

// Prints a board and the value that search gives it, as 17 characters of
// a table. Needs at most VALUE_LIMIT letters.
void print_with_value(Small board, Memo *memo);

// Takes the board's zigzags, and tells what is left. If nobody can move on
// that, it names the value and the winner.
void narrate_stars(const Board *board);

// Prints every board of `length` letters that has a zigzag, with what star
// reduction leaves. The values come from search, so it needs
// length <= VALUE_LIMIT.
void table_of_stars(size_t length);

#endif
