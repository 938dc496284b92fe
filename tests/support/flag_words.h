// Short flag words, for the suites of chapters 1 and 2. A word is a Small
// whose bits are its flags.
#ifndef SUPPORT_FLAG_WORDS_H
#define SUPPORT_FLAG_WORDS_H

#include "01-run-compression/words.h"
#include "io/spell.h"
#include "support/twos_oracle.h"

static inline bool flag_at(Small word, size_t at) {
  return word.bits >> at & 1;
}

// The flags from `begin` up to but not including `end`.
static inline Small stretch_of(Small word, size_t begin, size_t end) {
  return (Small){word.bits >> begin & low_bits(end - begin), end - begin};
}

// The word in 0s and 1s, for as long as format_text's text lasts.
static inline const char *word_text(Small word) {
  return format_text("%s", spell_word(word).text);
}

// The word as Flags, which last until the next call.
static inline const Flags *word_flags(Small word) {
  static bool is_long[SMALL_LIMIT];
  static Flags flags;
  flags = flags_from_word(word, is_long);
  return &flags;
}

// The flag word of a short board, found without chapter 1.
static inline Small word_of_board(Small board) {
  Small word = {0, 0};
  for (size_t at = 0; at < board.length; at++)
    if (at > 0 && small_letter(board, at) == small_letter(board, at - 1))
      word.bits |= (uint64_t)1 << (word.length - 1);
    else word.length++;
  return word;
}

// The oracle's verdict on the shortest board that has these flags.
// Needs a word of at most 31 flags.
static inline bool oracle_word(Small word) {
  Small board = {0, 0};
  for (size_t run = 0; run < word.length; run++)
    for (int i = 0; i <= flag_at(word, run); i++)
      board.bits |= (uint64_t)(run % 2) << board.length++;
  Board letters = small_as_board(&board);
  return oracle_winnable(&letters);
}

// Notes and checks every word of 1 to `most` flags, shortest first.
static inline void for_each_word(size_t most, void (*check)(Small word)) {
  for (size_t length = 1; length <= most; length++)
    for (uint64_t rank = 0; rank < boards_of_length(length); rank++) {
      Small word = small_by_rank(length, rank);
      note_small("flag word", word);
      check(word);
    }
}

#endif
