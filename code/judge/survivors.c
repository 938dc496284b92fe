#include "judge/survivors.h"

#include <stdlib.h>

// sums[i] covers this many words, ending just before word i.
static size_t words_covered(size_t i) { return i & -i; }

// The last word's spare bits count as letters. They come after every real
// one, so no position ever reaches them.
bool survivors_init(Survivors *survivors, const Board *board) {
  NEEDS(board->length >= 1 && board->length <= UINT32_MAX);
  size_t words = words_for(board->length);
  *survivors = (Survivors){.count = board->length,
                           .letters = malloc(words * sizeof(uint64_t)),
                           .sizes = malloc(words * sizeof(uint8_t)),
                           .sums = malloc(words * sizeof(uint32_t)),
                           .words = words};
  if (!survivors->letters || !survivors->sizes || !survivors->sums) {
    survivors_free(survivors);
    return false;
  }
  for (size_t i = 0; i < words; i++) {
    survivors->letters[i] = board->words[i];
    survivors->sizes[i] = WORD_BITS;
    survivors->sums[i] = (uint32_t)(WORD_BITS * words_covered(i));
  }
  return true;
}

void survivors_free(Survivors *survivors) {
  free(survivors->letters);
  free(survivors->sizes);
  free(survivors->sums);
  *survivors = (Survivors){0};
}

static void tell_tree(Survivors *survivors, Bookmark *mark) {
  for (size_t i = mark->word + 1; i < survivors->words;
       i += words_covered(i))
    survivors->sums[i] -= mark->taken;
  mark->taken = 0;
}

// Goes down the tree, passing each stretch of words that ends before the
// letter.
static Bookmark ask_tree(const Survivors *survivors, size_t at) {
  Bookmark mark = {0, 0, 0};
  for (size_t step = (size_t)1 << highest_one(survivors->words); step > 0;
       step /= 2) {
    size_t next = mark.word + step;
    if (next < survivors->words && mark.start + survivors->sums[next] <= at)
      mark = (Bookmark){next, mark.start + survivors->sums[next], 0};
  }
  return mark;
}

static bool marks(const Survivors *survivors, Bookmark mark, size_t at) {
  return at >= mark.start && at < mark.start + survivors->sizes[mark.word];
}

// Most moves eat at the two edges of one hole. With a bookmark at each
// edge, the tree is needed only when a word is used up.
static void turn_to(Survivors *survivors, size_t at) {
  if (marks(survivors, survivors->latest, at)) return;
  Bookmark other = survivors->earlier;
  survivors->earlier = survivors->latest;
  survivors->latest = other;
  if (marks(survivors, other, at)) return;
  tell_tree(survivors, &survivors->latest);
  tell_tree(survivors, &survivors->earlier);
  survivors->latest = ask_tree(survivors, at);
}

Letter survivors_take(Survivors *survivors, size_t at) {
  NEEDS(at < survivors->count);
  turn_to(survivors, at);
  Bookmark *mark = &survivors->latest;
  size_t bit = at - mark->start;
  uint64_t word = survivors->letters[mark->word], before = low_bits(bit);
  survivors->letters[mark->word] = (word & before) | (word >> 1 & ~before);
  survivors->sizes[mark->word]--;
  survivors->count--;
  mark->taken++;
  survivors->earlier.start -= survivors->earlier.word > mark->word;
  return (Letter)(word >> bit & 1);
}
