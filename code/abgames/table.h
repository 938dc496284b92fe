// Every command, with its usage and summary. The dispatcher and the help
// both read this one table.
#ifndef ABGAMES_TABLE_H
#define ABGAMES_TABLE_H

#include "abgames/commands.h"

typedef struct {
  const char *name;
  Command *run[2];    // for each Game; NULL where it has no such command
  unsigned options;   // bit i is set if it takes Option i
  size_t least, most; // how many operands it takes
  const char *usage;  // what follows its name
  const char *summary;
} Entry;

// Ended by an entry whose name is NULL.
extern const Entry ENTRIES[];

// "twos" and "abba", by Game.
extern const char *const GAME_NAMES[2];

// Prints what --help does.
void print_help(void);

#endif
