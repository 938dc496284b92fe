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

// Reads the text as abgames would: the board, or the fault.
const char *ask_read(void);

// These need the text to be a board that an earlier answer gave.
const char *ask_flip(size_t at);
const char *ask_twos(void);
const char *ask_ring(void);
const char *ask_reduce(void);
const char *ask_walk(Player mover);

// ---- For the bridge's own files

// The board that the text spells. It may be empty.
Small asked_board(void);

// Writes "runs": each run's letters, as a span, and its flag. The spans
// start at position `at`.
void json_runs(const Board *board, size_t at);

// {"score": -1, "star": true, "name": "-1*"}
void json_value(const char *key, Value value);

#endif
