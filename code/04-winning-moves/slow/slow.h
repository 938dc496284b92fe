// Chapter 4's first solver, which really deletes. The module is tested
// against it.
#ifndef SLOW_H
#define SLOW_H

#include "04-winning-moves/moves.h"

// Empties the board, and reports each deletion just before it makes it.
// Needs a winnable board. O(letters * runs). Dies when memory runs out.
void play_slowly(Board *board, RunSink *sink, void *context);

#endif
