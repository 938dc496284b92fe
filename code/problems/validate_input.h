// A package's input validator, for either game.
#ifndef PROBLEMS_VALIDATE_INPUT_H
#define PROBLEMS_VALIDATE_INPUT_H

#include "io/game.h"

// A main. It gives 42 if standard input is a judge's input to the byte, and
// within the bounds. Otherwise it says why not, and gives 43. An argument,
// if there is one, is the most letters that a subtask allows.
int validate_input(Game game, int argc, char **argv);

#endif
