// A trial: the boards of one input file.
// Every function here dies if memory runs out.
#ifndef JUDGE_TRIAL_H
#define JUDGE_TRIAL_H

#include "base/board.h"
#include "io/game.h"

#include <stdio.h>

// For Twos and Threes it has just one board.
typedef struct {
  Game game;
  Board *boards;
  size_t count;
  const char *name;    // of its family, or of its part of the schedule
  const char *purpose; // a sentence on what it is for
} Trial;

// Adds a copy of the board.
void trial_add(Trial *trial, const Board *board);

// A new trial with copies of the boards in `cases`, and the same name.
Trial trial_part(const Trial *trial, Span cases);

// Releases the boards, and leaves an empty trial of the same game.
void trial_clear(Trial *trial);

size_t trial_letters(const Trial *trial);

// The judge's input, as a new string to be freed.
char *trial_text(const Trial *trial);

// Writes it to a file, and dies if that fails.
void trial_save(const Trial *trial, FILE *file);

#endif
