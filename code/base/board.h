// A board: a row of the letters A and B, stored at one bit a letter.
//
// Code counts positions from 0; the book and the judges count from 1.
// A function that allocates returns false when memory runs out.
#ifndef BASE_BOARD_H
#define BASE_BOARD_H

#include "base/bits.h"

#include <stdbool.h>

typedef enum { A, B } Letter;

// Letter i is bit i % 64 of words[i / 64]. The last word's spare bits
// are 0. `Board board = {0};` is the empty board.
typedef struct {
  uint64_t *words;
  size_t length;   // in letters
  size_t capacity; // in words
} Board;

// The positions from `begin` up to, but not including, `end`.
typedef struct {
  size_t begin, end;
} Span;

static inline Letter other_letter(Letter letter) {
  return letter == A ? B : A;
}

static inline char letter_name(Letter letter) { return "AB"[letter]; }

// How many words hold `length` letters.
static inline size_t words_for(size_t length) {
  return (length + WORD_BITS - 1) / WORD_BITS;
}

// The letter at a position. Needs at < board->length.
static inline Letter board_letter(const Board *board, size_t at) {
  NEEDS(at < board->length);
  return (Letter)(board->words[at / WORD_BITS] >> at % WORD_BITS & 1);
}

// Overwrites the letter at a position. Needs at < board->length.
void board_set(Board *board, size_t at, Letter letter);

// Makes the board `length` letters A, whatever it held.
bool board_reset(Board *board, size_t length);

// Adds one letter at the end. O(1) on average.
bool board_push(Board *board, Letter letter);

// Adds all of `tail` at the end, a word at a time. Needs a board whose
// length is a multiple of 64; on an empty board, this makes a copy.
bool board_append(Board *board, const Board *tail);

// Makes the board spell `text`, which holds only A and B.
bool board_spell(Board *board, const char *text);

// Removes the letters in `span` and closes up the rest. O(length).
void board_delete(Board *board, Span span);

// Releases the memory and leaves the empty board.
void board_free(Board *board);

#endif
