// A trial: the boards of one input file, tried on someone's program.
// Every function here dies if memory runs out.
#ifndef JUDGE_TRIAL_H
#define JUDGE_TRIAL_H

#include "judge/runner.h"

#include <stdio.h>

// For Twos and Threes it has just one board.
typedef struct {
  Game game;
  Board *boards;
  size_t count;
} Trial;

// Adds a copy of the board.
void trial_add(Trial *trial, const Board *board);

// Releases the boards, and leaves an empty trial of the same game.
void trial_clear(Trial *trial);

size_t trial_letters(const Trial *trial);

// Writes the judge's input, with `newline` at the end of each line.
void trial_write(const Trial *trial, FILE *file, const char *newline);

// Writes it as an input file, and dies if that fails.
void trial_save(const Trial *trial, FILE *file);

// Runs the program on the trial, and judges what it did.
Judgement trial_run(const Trial *trial, Runner *runner);

#endif
