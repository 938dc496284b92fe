// How a validator in a problem package tells what it found. Any other exit
// status means that the validator itself has failed.
#ifndef PROBLEMS_EXITS_H
#define PROBLEMS_EXITS_H

enum { EXIT_VALID = 42, EXIT_INVALID = 43 };

#endif
