// The commands of abgames, and what a command line asks of one.
#ifndef ABGAMES_COMMANDS_H
#define ABGAMES_COMMANDS_H

#include "io/input.h"

typedef enum {
  INPUT,
  FAMILY,
  SIZE,
  SEED,
  TIMEOUT,
  SIDE,
  VERDICT,
  TESTSET,
  GROUP,
  OPTION_COUNT
} Option;

typedef struct {
  Game game;
  const char *const *options; // by Option: its text, or NULL
  char *const *operands;      // ended by NULL
  size_t operand_count;
} Request;

// A command returns the program's exit status.
typedef int Command(const Request *request);

// The request's game, read by the quickest packer.
Grammar quick_grammar(const Request *request, size_t limit);

// Opens the request's boards: its operands, its -i file or standard input.
void open_boards(Input *input, const Request *request, size_t limit);

// The request's --seed, or 1.
uint64_t request_seed(const Request *request);

// From now on, `die` fails as testlib does. Its usual exit status would
// blame the contestant, even for bad usage.
void fail_as_a_checker(void);

Command gen, check, stress, play;
Command twos_solve, twos_verdict, twos_count, twos_explain;
Command abba_solve, abba_value, abba_count, abba_explain;

#endif
