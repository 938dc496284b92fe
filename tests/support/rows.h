// Rows of AB vs. BA, for chapter 6's suite and its exercises.
#ifndef SUPPORT_ROWS_H
#define SUPPORT_ROWS_H

#include "support/abba_oracle.h"

#include <string.h>

// Builds a row from text such as "AB+BA", with row_with, and notes it.
static inline Row row_from(const char *text) {
  note_case(strlen(text), "the row %s", text);
  Row row = {0};
  Small board = {0};
  for (; *text; text++) {
    if (*text == '+') {
      row = row_with(row, board);
      board = (Small){0};
    } else board.bits |= (uint64_t)(*text == 'B') << board.length++;
  }
  return row_with(row, board);
}

static inline void expect_winners(Row row, bool abel, bool bart) {
  expect_bool("Abel wins when he starts", abel,
              search_wins(row, ABEL, oracle_memo()));
  expect_bool("Bart wins when he starts", bart,
              search_wins(row, BART, oracle_memo()));
}

#endif
