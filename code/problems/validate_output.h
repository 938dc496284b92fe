// A package's output validator, for either game.
#ifndef PROBLEMS_VALIDATE_OUTPUT_H
#define PROBLEMS_VALIDATE_OUTPUT_H

#include "io/game.h"

// A main, for the arguments INPUT ANSWER FOLDER, with the contestant's
// output on standard input. It gives 42 if `abgames check` would accept
// that, and 43 if not. It says why in FOLDER/judgemessage.txt.
int validate_output(Game game, int argc, char **argv);

#endif
