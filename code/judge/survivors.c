#include "judge/survivors.h"

#include <stdlib.h>

// sums[i] covers this many words, ending just before word i.
static size_t words_covered(size_t i) { return i & -i; }

// The bits past the board's end count as alive. They come after every
// real letter, so no position ever reaches them.
bool survivors_init(Survivors *survivors, const Board *board) {
  size_t words = words_for(board->length);
  *survivors =
      (Survivors){board, board->length, malloc(words * sizeof(uint64_t)),
                  malloc(words * sizeof(uint32_t)), words};
  if (!survivors->alive || !survivors->sums) {
    survivors_free(survivors);
    return false;
  }
  for (size_t i = 0; i < words; i++) {
    survivors->alive[i] = UINT64_MAX;
    survivors->sums[i] = (uint32_t)(WORD_BITS * words_covered(i));
  }
  return true;
}

void survivors_free(Survivors *survivors) {
  free(survivors->alive);
  free(survivors->sums);
  *survivors = (Survivors){0};
}

// Goes down the tree, passing each stretch of words that ends before the
// letter. Any stretch that it doesn't pass holds the letter, and loses it.
Letter survivors_take(Survivors *survivors, size_t at) {
  size_t word = 0;
  for (size_t step = (size_t)1 << highest_one(survivors->words); step > 0;
       step /= 2) {
    if (word + step >= survivors->words) continue;
    uint32_t *sum = &survivors->sums[word + step];
    if (*sum <= at) {
      at -= *sum;
      word += step;
    } else --*sum;
  }
  uint64_t bits = survivors->alive[word];
  while (at-- > 0) bits &= bits - 1;
  survivors->alive[word] ^= bits & -bits;
  survivors->count--;
  return board_letter(survivors->board,
                      word * WORD_BITS + lowest_one(bits));
}
