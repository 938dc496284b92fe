// Between text and rows of boards. No solver needs this.
#ifndef ROWS_H
#define ROWS_H

#include "06-ab-vs-ba/duel.h"
#include "io/spell.h"

#include <string.h>

// "AB+BA" and "AB + BA" are rows of two boards. It doesn't call row_with,
// so that it can test it. Needs at most ROW_LIMIT letters.
static inline Row row_from_text(const char *text) {
  Row row = {0};
  while (*(text += strspn(text, " +")) != '\0') {
    Small board = small_from_text(text);
    NEEDS(board.length > 0);
    row.walls |= (uint64_t)1 << row.letters.length;
    row.letters.bits |= board.bits << row.letters.length;
    row.letters.length += board.length;
    text += board.length;
  }
  NEEDS(row.letters.length <= ROW_LIMIT);
  return row;
}

typedef struct {
  char text[4 * ROW_LIMIT + 1];
} RowSpelling;

// "AB + BA". Use it as spell_row(row).text. Needs at most ROW_LIMIT
// letters.
static inline RowSpelling spell_row(Row row) {
  NEEDS(row.letters.length <= ROW_LIMIT);
  RowSpelling spelling = {""};
  char *end = spelling.text;
  for (size_t at = 0; at < row.letters.length; at++) {
    if (at > 0 && row.walls >> at & 1)
      end = (char *)memcpy(end, " + ", 4) + 3;
    *end++ = letter_name(small_letter(row.letters, at));
  }
  return spelling;
}

#endif
