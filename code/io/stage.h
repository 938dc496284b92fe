// The command line that every stage program shares.
#ifndef IO_STAGE_H
#define IO_STAGE_H

#include "io/input.h"

typedef struct {
  const char *name;  // "stage-03"
  const char *title; // "The even split"
  char *const *tour; // the boards that --tour shows, ended by NULL
  size_t limit;      // the most letters that it takes in a board

  // Tells what the stage makes of one board. The board's own line has
  // been printed already.
  void (*narrate)(const Board *board);

  // Optional: with --row, tells of all the boards side by side.
  void (*narrate_row)(const Board *boards, size_t count);

  // Prints the stage's answers for all cases of a size, for --table N.
  void (*table)(size_t size);
  const char *table_help; // "every board of N letters, with its split"
  size_t table_limit;

  Packer *pack; // optional: a faster one than pack_bytes
} Stage;

// Prints each board of the input, and then narrates it.
void narrate_input(Input *input, void (*narrate)(const Board *board));

// Runs the stage as main would, and returns the exit status.
int stage_main(const Stage *stage, int argc, char **argv);

#endif
