// Chapter 10: a board's value from two counts of records.
// Nothing here allocates.
#ifndef RECORDS_H
#define RECORDS_H

#include "06-ab-vs-ba/duel.h"

// A walk so far: A steps up and B steps down. `Walk walk = {0};` stands
// at the start.
typedef struct {
  int64_t height;
  int64_t reach;      // the furthest it has been from height 0
  int64_t records[2]; // how many records each Letter has set
} Walk;

// Takes one step. True if the letter sets a record: if it takes the walk
// further from height 0 than ever before. O(1).
bool walk_step(Walk *walk, Letter letter);

// The letter that a finished walk took less often; B if it is a tie.
Letter rarer_letter(const Walk *walk);

// The value of a board of `length` letters, given the walk that reads it
// from the left and the walk that reads it from the right. O(1).
Value value_of_walks(const Walk *from_left, const Walk *from_right,
                     size_t length);

// The value of a board, which may be empty. O(letters).
Value records_value(const Board *board);

#endif
