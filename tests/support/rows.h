// Rows of AB vs. BA, for chapter 6's suite and its exercises.
#ifndef SUPPORT_ROWS_H
#define SUPPORT_ROWS_H

#include "06-ab-vs-ba/rows.h"
#include "support/abba_oracle.h"

#include <string.h>

// Spells text such as "AB+BA" as a row, and notes it.
static inline Row row_from(const char *text) {
  Row row = row_from_text(text);
  note_as("row", row.letters.length, "%s", *text ? text : "(empty)");
  return row;
}

static inline void expect_winners(Row row, bool abel, bool bart) {
  note_call("search_wins(row, ABEL, memo)");
  expect_bool("result", abel, search_wins(row, ABEL, oracle_memo()));
  note_call("search_wins(row, BART, memo)");
  expect_bool("result", bart, search_wins(row, BART, oracle_memo()));
}

#endif
