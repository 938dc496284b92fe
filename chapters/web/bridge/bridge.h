// The bridge from the page to the chapters' code, built as WebAssembly.
//
// The page writes some text where text_room says, and calls one of the
// ask_ functions, which answers in JSON. ../js/bridge.js gives the shape
// of each answer. No rule of either game is written here: these files
// only put questions to the chapters' modules.
#ifndef BRIDGE_H
#define BRIDGE_H

#include "01-run-compression/runs.h"
#include "06-ab-vs-ba/duel.h"
#include "insist.h"

// The most letters that a live figure has room to draw.
enum { FIGURE_LIMIT = 40 };

// ---- For the page

// Makes room for a text of `size` bytes, and returns where it goes.
char *text_room(size_t size);

// The most letters that a board may have, and a row.
const char *ask_limits(void);

// The rest need the text to be a board, or a row, within those limits.

// Plays by `cut`, if the board has it, or else by the first that works.
const char *ask_twos(size_t cut);

// Lists the runs from the first that starts at or after position `from`.
// If that moves with the letters, a tie between gaps keeps its winner.
const char *ask_ring(size_t from);

const char *ask_row(Player mover);

// Goes as far as the method of `chapter`, which is 7 or later.
const char *ask_reduce(int chapter);

const char *ask_walk(Player mover);

// ---- For the bridge's own files

// The board that the text spells. It may be empty.
Small asked_board(void);

// The row that it spells, as "AB + BA". This may be empty too.
Row asked_row(void);

// Writes "runs": each run's letters, as a span, and its flag. The spans
// start at position `at`.
void json_runs(const Board *board, size_t at);

// {"score": -1, "star": true, "name": "-1*"}
void json_value(const char *key, Value value);

#endif
