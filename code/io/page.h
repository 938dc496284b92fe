// Narration on standard output: labelled lines that fit the terminal.
// Long rows are abridged with "...". Brackets mark what matters, and a
// terminal gets colour as well, unless NO_COLOR is set.
#ifndef IO_PAGE_H
#define IO_PAGE_H

#include "base/board.h"

enum { LABEL_WIDTH = 10, CELL_SIZE = 32 };

// For a row with nothing to mark.
#define NO_MARK ((Span){0, 0})

// How many characters fit after the label: COLUMNS or the terminal's
// width, or else 72, less the label's.
size_t page_room(void);

// Prints a label (at most 9 characters, or ""), and text wrapped at its
// spaces to fit.
void page_say(const char *label, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

// Writes the text of one column of a row.
typedef void CellWriter(const void *data, size_t column,
                        char text[CELL_SIZE]);

typedef struct {
  const char *label;
  CellWriter *write;
  const void *data;
} PageRow;

typedef struct {
  const PageRow *rows;
  size_t row_count, column_count;
  Span mark;   // the columns to bracket, and to keep in view
  bool spaced; // a space between columns?
} Grid;

// Prints rows whose columns line up. If they don't fit, it shows the
// columns near the two ends and near the ends of the mark.
void page_grid(Grid grid);

// Prints a board as a grid of one row; or "(empty)".
void page_board(const char *label, const Board *board, Span mark);

#endif
