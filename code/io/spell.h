// Between text and short boards or flag words. A flag word is spelt with
// 0 and 1 where a board has A and B.
#ifndef IO_SPELL_H
#define IO_SPELL_H

#include "base/small.h"

// The board or word at the start of `text`: it stops at anything but A,
// B, 0 or 1. Needs at most SMALL_LIMIT of those.
static inline Small small_from_text(const char *text) {
  Small small = {0, 0};
  for (; *text == 'A' || *text == 'B' || *text == '0' || *text == '1';
       text++) {
    NEEDS(small.length < SMALL_LIMIT);
    small.bits |= (uint64_t)(*text == 'B' || *text == '1')
                  << small.length++;
  }
  return small;
}

// Writes the span's letters and a '\0' at `text`. Returns where the '\0'
// is.
static inline char *spell_span(char *text, const Board *board, Span span) {
  for (size_t at = span.begin; at < span.end; at++)
    *text++ = letter_name(board_letter(board, at));
  *text = '\0';
  return text;
}

typedef struct {
  char text[SMALL_LIMIT + 1];
} Spelling;

// "ABBA". Use it as spell_small(small).text.
static inline Spelling spell_small(Small small) {
  Spelling spelling;
  Board board = small_as_board(&small);
  spell_span(spelling.text, &board, (Span){0, small.length});
  return spelling;
}

// "0110". Use it as spell_word(word).text.
static inline Spelling spell_word(Small word) {
  Spelling spelling = spell_small(word);
  for (char *flag = spelling.text; *flag != '\0'; flag++)
    *flag = *flag == 'A' ? '0' : '1';
  return spelling;
}

#endif
