// Chapter 0 in words.
#ifndef NARRATE_SEARCH_H
#define NARRATE_SEARCH_H

#include "00-twos-and-threes/search.h"

// Up to this many letters, the search answers without a wait.
enum { TWOS_SEARCH_LIMIT = 40 };

// Prints the moves of a win, or says that there is none. Needs a board
// of at most TWOS_SEARCH_LIMIT letters.
void narrate_twos_search(const Board *board);

// A search, such as search_winnable.
typedef bool SmallSearch(Small board, Memo *memo);

// Prints every word of `length` symbols in dictionary order: first the
// winnable ones, then the lost ones. `symbols` is "AB" or "01".
void table_by_verdict(size_t length, const char *symbols,
                      SmallSearch *search);

// Prints every board of `length` letters, under its verdict.
void table_of_searches(size_t length);

#endif
