// Flag words and their cuts, for the suites of chapters 3 to 5.
#ifndef SUPPORT_TWOS_CUTS_H
#define SUPPORT_TWOS_CUTS_H

#include "03-even-split/split.h"
#include "support/harness.h"

// The word as Flags, which last until the next call.
static inline const Flags *unpack_word(Small word) {
  static bool is_long[SMALL_LIMIT];
  static Flags flags;
  for (size_t at = 0; at < word.length; at++)
    is_long[at] = word.bits >> at & 1;
  flags = (Flags){is_long, word.length};
  return &flags;
}

// Notes and checks every word of `least` flags, then of two more, and so
// on up to `most`.
static inline void for_every_other_length(size_t least, size_t most,
                                          void (*check)(Small word)) {
  for (size_t length = least; length <= most; length += 2)
    for (uint64_t rank = 0; rank < boards_of_length(length); rank++) {
      Small word = small_by_rank(length, rank);
      char text[SMALL_LIMIT + 1] = "";
      for (size_t at = 0; at < length; at++)
        text[at] = "01"[word.bits >> at & 1];
      note_case(length, "the flags %s", text);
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
