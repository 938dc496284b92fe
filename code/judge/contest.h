// What the two contests allow.
#ifndef JUDGE_CONTEST_H
#define JUDGE_CONTEST_H

#include "io/game.h"

#include <stddef.h>

// The most letters in one input file. For AB vs. BA we don't know the
// contest's own bound, so this one is ours.
static inline size_t most_letters(Game game) {
  return game == TWOS ? 1000000 : 200000;
}

// The seconds of processor time that a judge gives for one input file.
static inline int judges_seconds(Game game) { return game == TWOS ? 1 : 2; }

#endif
