#include "base/board.h"

#include <stdlib.h>
#include <string.h>

// Doubling keeps the total cost of growing linear.
static bool board_reserve(Board *board, size_t length) {
  size_t needed = words_for(length);
  if (needed <= board->capacity) return true;
  size_t capacity = 2 * board->capacity;
  if (capacity < needed) capacity = needed;
  uint64_t *words = realloc(board->words, capacity * sizeof *words);
  if (!words) return false;
  board->words = words;
  board->capacity = capacity;
  return true;
}

void board_set(Board *board, size_t at, Letter letter) {
  NEEDS(at < board->length);
  uint64_t *word = &board->words[at / WORD_BITS];
  *word &= ~((uint64_t)1 << at % WORD_BITS);
  *word |= (uint64_t)letter << at % WORD_BITS;
}

bool board_reset(Board *board, size_t length) {
  if (!board_reserve(board, length)) return false;
  if (length > 0)
    memset(board->words, 0, words_for(length) * sizeof *board->words);
  board->length = length;
  return true;
}

bool board_push(Board *board, Letter letter) {
  size_t at = board->length;
  if (!board_reserve(board, at + 1)) return false;
  if (at % WORD_BITS == 0) board->words[at / WORD_BITS] = 0;
  board->length++;
  board_set(board, at, letter);
  return true;
}

bool board_append(Board *board, const Board *tail) {
  NEEDS(board->length % WORD_BITS == 0);
  if (!board_reserve(board, board->length + tail->length)) return false;
  if (tail->length > 0)
    memcpy(&board->words[board->length / WORD_BITS], tail->words,
           words_for(tail->length) * sizeof *tail->words);
  board->length += tail->length;
  return true;
}

bool board_spell(Board *board, const char *text) {
  if (!board_reset(board, strlen(text))) return false;
  for (size_t at = 0; at < board->length; at++)
    board_set(board, at, text[at] == 'A' ? A : B);
  return true;
}

void board_delete(Board *board, Span span) {
  size_t count = span.end - span.begin;
  for (size_t at = span.begin; at < board->length; at++) {
    bool spare = at + count >= board->length;
    board_set(board, at, spare ? A : board_letter(board, at + count));
  }
  board->length -= count;
}

void board_free(Board *board) {
  free(board->words);
  *board = (Board){0};
}
