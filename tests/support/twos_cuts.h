// Flag words and their cuts, for the suites of chapters 3 to 5.
#ifndef SUPPORT_TWOS_CUTS_H
#define SUPPORT_TWOS_CUTS_H

#include "03-even-split/split.h"
#include "support/flag_words.h"

// Notes and checks every word of an even length from `least` to `most`.
static inline void for_each_even_word(size_t least, size_t most,
                                      void (*check)(Small word)) {
  for (size_t length = least; length <= most; length += 2)
    for (uint64_t rank = 0; rank < boards_of_length(length); rank++) {
      Small word = small_by_rank(length, rank);
      note_small("flag word", word);
      check(word);
    }
}

static inline bool cut_works(const Flags *flags, size_t cut) {
  return !is_blocked(flags, (Span){0, cut}) &&
         !is_blocked(flags, (Span){cut, flags->count});
}

static inline Split split_of(const Board *board) {
  Split split = {0};
  expect_memory(split_board(board, &split));
  return split;
}

#endif
