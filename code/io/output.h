// Standard output, with every failed write noticed.
//
// Short answers by the million are cheapest written straight into a
// buffer: take some room, fill it, and say where you stopped. Anything
// else may use printf, but flush when you go from one way to the other.
#ifndef IO_OUTPUT_H
#define IO_OUTPUT_H

#include "base/board.h"
#include "io/decimal.h"

#include <string.h>

enum { OUTPUT_BUFFER = 1 << 16, OUTPUT_ROOM = 256 };

typedef struct {
  size_t used;
  char buffer[OUTPUT_BUFFER + OUTPUT_ROOM];
} Output;

extern Output output;

// Sends all that is waiting, printf's too. False if a write has failed.
bool output_send(void);

// The same, but a failure ends the program. Call it before exit.
void output_flush(void);

static inline bool output_is_full(void) {
  return output.used >= OUTPUT_BUFFER;
}

// Where up to OUTPUT_ROOM bytes may be written.
static inline char *output_room(void) {
  if (output_is_full()) output_flush();
  return output.buffer + output.used;
}

// Keeps what was written in the room, up to `end`.
static inline void output_keep(const char *end) {
  output.used = (size_t)(end - output.buffer);
}

// Writes `text`, of at most OUTPUT_ROOM bytes.
static inline void output_text(const char *text) {
  size_t size = strlen(text);
  output_keep((char *)memcpy(output_room(), text, size) + size);
}

// Writes the board's letters and a newline.
void output_board(const Board *board);

#endif
