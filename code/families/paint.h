// What the families' painters share. Boards of 2e9 letters are painted a
// letter at a time, so these are inline, and have no branch to mispredict.
#ifndef FAMILIES_PAINT_H
#define FAMILIES_PAINT_H

#include "base/board.h"

// As board_set.
static inline void paint_letter(Board *board, size_t at, Letter letter) {
  uint64_t *word = &board->words[at / WORD_BITS];
  size_t bit = at % WORD_BITS;
  *word = (*word & ~((uint64_t)1 << bit)) | (uint64_t)letter << bit;
}

// The other letter if `change`, and else the same.
static inline Letter changed_if(bool change, Letter letter) {
  return (Letter)(letter ^ change);
}

// Makes the letters from `begin` up to `end` B, a word at a time. It stops
// at the end of the board.
static inline void paint_b(Board *board, size_t begin, size_t end) {
  if (end > board->length) end = board->length;
  while (begin < end) {
    size_t bit = begin % WORD_BITS, count = end - begin;
    uint64_t ones = count < WORD_BITS ? low_bits(count) : UINT64_MAX;
    board->words[begin / WORD_BITS] |= ones << bit;
    begin += WORD_BITS - bit;
  }
}

// Runs of `width` letters across a span of A, starting with A.
static inline void paint_stripes(Board *board, Span span, size_t width) {
  for (size_t at = span.begin + width; at < span.end; at += 2 * width)
    paint_b(board, at, at + width < span.end ? at + width : span.end);
}

// ABAB...BABA across a span of A, round one run of at least `core` >= 2
// letters.
static inline void paint_nest(Board *board, Span span, size_t core) {
  size_t length = span.end - span.begin;
  size_t side = length > core ? (length - core) / 2 : 0;
  for (size_t at = 1; at < side; at += 2) {
    paint_letter(board, span.begin + at, B);
    paint_letter(board, span.end - 1 - at, B);
  }
  if (side % 2 == 1) paint_b(board, span.begin + side, span.end - side);
}

#endif
