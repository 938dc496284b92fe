// A program's boards: from its arguments, a file, or standard input.
// Any fault ends the program, naming the file, line, column and cause.
#ifndef IO_INPUT_H
#define IO_INPUT_H

#include "io/usual.h"

// A Source that reads the open file *descriptor. It flushes the output
// first, so that answers show while the program waits for more input.
Source file_source(int *descriptor);

// Opens a file to read, or standard input for NULL or "-"; or dies.
int open_or_die(const char *path);

typedef struct {
  const char *name; // of the current file or argument, for messages
  char label[32];
  char *const *arguments; // NULL when reading a file
  size_t argument;
  Text text;
  int descriptor;
  Reader reader;
} Input;

// Reads `arguments`, a list ended by NULL, as bare boards. If the list
// is empty, reads the file `path` instead, as open_or_die does.
void input_open(Input *input, char *const *arguments, const char *path,
                Grammar grammar);

// For when the reader has stopped. Dies at a fault, or goes on to the next
// argument. False if there is none.
bool input_advance(Input *input);

// As the reader's functions, but false or NULL only at a clean end.

static inline bool input_stream(Input *input, ChunkSink *sink,
                                void *context) {
  while (!reader_stream(&input->reader, sink, context))
    if (!input_advance(input)) return false;
  return true;
}

static inline bool input_board(Input *input, Board *board) {
  while (!reader_board(&input->reader, board))
    if (!input_advance(input)) return false;
  return true;
}

static inline const Board *input_borrow(Input *input, Board *store) {
  const Board *board = NULL;
  do board = reader_borrow(&input->reader, store);
  while (!board && input_advance(input));
  return board;
}

#endif
