// A short flag word in its two forms: the Small that the flag game plays
// on, and Flags. Tables, pictures and tests use this; no solver does.
#ifndef WORDS_H
#define WORDS_H

#include "01-run-compression/runs.h"

// The word as Flags, which are kept in `is_long`.
static inline Flags flags_from_word(Small word, bool is_long[SMALL_LIMIT]) {
  for (size_t at = 0; at < word.length; at++)
    is_long[at] = word.bits >> at & 1;
  return (Flags){is_long, word.length};
}

// Needs at most SMALL_LIMIT flags.
static inline Small word_from_flags(const Flags *flags) {
  NEEDS(flags->count <= SMALL_LIMIT);
  Small word = {0, flags->count};
  for (size_t at = 0; at < flags->count; at++)
    word.bits |= (uint64_t)flags->is_long[at] << at;
  return word;
}

#endif
