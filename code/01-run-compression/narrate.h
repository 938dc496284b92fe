// Chapter 1 in words. Later chapters print their runs and flags with it.
#ifndef NARRATE_RUNS_H
#define NARRATE_RUNS_H

#include "01-run-compression/runs.h"
#include "io/page.h"

// A CellWriter for Runs: "A3" is a run of three letters A.
void write_run(const void *runs, size_t run, char text[CELL_SIZE]);

// A CellWriter for Flags.
void write_flag(const void *flags, size_t run, char text[CELL_SIZE]);

// Prints a board's runs, with their flags beneath and brackets round the
// runs in `mark`.
void narrate_flags(const Board *board, Span mark);

// Prints a board's runs and flags, a win in the flag game if the word is
// short, and the interval table's verdict if that takes under a second.
void narrate_flag_game(const Board *board);

// Prints every flag word of `length` flags, under its verdict.
void table_of_flag_words(size_t length);

#endif
