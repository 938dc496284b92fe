#include "base/memo.h"

#include "base/needs.h"

#include <stdlib.h>

enum { LINE_BITS = 22 };

// Multiplying by 2^64 over the golden ratio scatters similar keys.
static uint64_t *memo_line(const Memo *memo, uint64_t key) {
  return &memo->lines[key * 0x9E3779B97F4A7C15U >> (64 - LINE_BITS)];
}

bool memo_init(Memo *memo) {
  memo->lines = calloc((size_t)1 << LINE_BITS, sizeof *memo->lines);
  return memo->lines != NULL;
}

void memo_free(Memo *memo) {
  free(memo->lines);
  memo->lines = NULL;
}

bool memo_recall(const Memo *memo, uint64_t key, bool *answer) {
  NEEDS(key >= 1 && key <= INT64_MAX);
  uint64_t line = memo ? *memo_line(memo, key) : 0;
  if (line / 2 != key) return false;
  *answer = line % 2;
  return true;
}

bool memo_remember(Memo *memo, uint64_t key, bool answer) {
  NEEDS(key >= 1 && key <= INT64_MAX);
  if (memo) *memo_line(memo, key) = 2 * key + answer;
  return answer;
}
