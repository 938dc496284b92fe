// A board small enough to copy: up to 62 letters, passed by value.
// The exhaustive searches use it, since they try a move on a fresh copy.
#ifndef BASE_SMALL_H
#define BASE_SMALL_H

#include "base/board.h"

enum { SMALL_LIMIT = 62 };

typedef struct {
  uint64_t bits; // letter i is bit i; the spare bits are 0
  size_t length;
} Small;

// Needs board->length <= SMALL_LIMIT.
static inline Small small_from_board(const Board *board) {
  NEEDS(board->length <= SMALL_LIMIT);
  return (Small){board->length > 0 ? board->words[0] : 0, board->length};
}

// The same letters as a Board, to read for as long as *small lives.
// Don't grow it or free it.
static inline Board small_as_board(Small *small) {
  return (Board){&small->bits, small->length, 1};
}

// How many boards have `length` letters.
static inline uint64_t boards_of_length(size_t length) {
  return (uint64_t)1 << length;
}

// The board of this length that stands `rank`-th in a dictionary,
// counting from 0: AAA, AAB, ABA, and so on.
static inline Small small_by_rank(size_t length, uint64_t rank) {
  Small small = {0, length};
  for (size_t at = 0; at < length; at++)
    small.bits |= (rank >> (length - 1 - at) & 1) << at;
  return small;
}

static inline Letter small_letter(Small small, size_t at) {
  return (Letter)(small.bits >> at & 1);
}

// The board without the `count` letters that start at `at`.
static inline Small small_delete(Small small, size_t at, size_t count) {
  uint64_t before = small.bits & low_bits(at);
  uint64_t after = small.bits >> (at + count);
  return (Small){before | after << at, small.length - count};
}

// A number that no other board shares, of any length. It is never 0,
// and it is below 2 to the power length + 1.
static inline uint64_t small_key(Small small) {
  return (uint64_t)1 << small.length | small.bits;
}

#endif
