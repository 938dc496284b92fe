// Chapter 1: a board as runs and as flags, and two ways to decide the
// flag game. A function that allocates returns false when memory runs
// out, and then leaves nothing to free.
#ifndef RUNS_H
#define RUNS_H

#include "base/board.h"
#include "base/memo.h"
#include "base/small.h"

// The lengths of a board's runs, from the left. The letters take turns,
// so the first run's letter tells them all.
typedef struct {
  size_t *lengths;
  size_t count;
  Letter first;
} Runs;

// One flag a run: 1 (true) if it has two letters or more.
typedef struct {
  bool *is_long;
  size_t count;
} Flags;

// Compresses a board, which may be empty. O(letters).
bool runs_init(Runs *runs, const Board *board);

// Releases the memory, and leaves no runs.
void runs_free(Runs *runs);

// The letter of run number `run`, counting from 0. O(1).
Letter run_letter(const Runs *runs, size_t run);

// Finds the flags of a board, which may be empty. O(letters).
bool flags_init(Flags *flags, const Board *board);

// Releases the memory, and leaves no flags.
void flags_free(Flags *flags);

// The flag game's move, on a word stored as a Small whose bits are its
// flags. Needs a 1 at position `at`. O(1).
Small flag_move(Small word, size_t at);

// Can the word be emptied in the flag game? Tries every line of play, so
// the time is exponential. `memo` may be NULL. It must not be one that
// search_winnable uses: the word 1 and the board B have the same key,
// and one search would believe the other's notes.
bool flag_search(Small word, Memo *memo);

// Decides the same by a table of all stretches of runs. For m flags it
// takes O(m^3) time and O(m^2) memory.
bool table_winnable(const Flags *flags, bool *winnable);

#endif
