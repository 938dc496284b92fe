#include "io/page.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { DEFAULT_WIDTH = 72, LEAST_WIDTH = 40, MOST_WIDTH = 200 };

static const char ELLIPSIS[] = "...";

size_t page_room(void) {
  long width = DEFAULT_WIDTH;
  struct winsize window;
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0)
    width = window.ws_col;
  const char *columns = getenv("COLUMNS");
  if (columns && *columns != '\0') width = strtol(columns, NULL, 10);
  if (width < LEAST_WIDTH) width = LEAST_WIDTH;
  if (width > MOST_WIDTH) width = MOST_WIDTH;
  return (size_t)width - LABEL_WIDTH;
}

static void set_style(const char *code) {
  const char *no_color = getenv("NO_COLOR");
  if (isatty(STDOUT_FILENO) && (!no_color || *no_color == '\0'))
    printf("\033[%sm", code);
}

static void print_label(const char *label) {
  set_style("1");
  printf("%-*s", LABEL_WIDTH, label);
  set_style("0");
}

// How much of `text` goes on this line.
static size_t line_length(const char *text, size_t room) {
  if (strlen(text) <= room) return strlen(text);
  size_t length = room;
  while (length > 0 && text[length] != ' ') length--;
  return length > 0 ? length : room;
}

void page_say(const char *label, const char *format, ...) {
  char whole[2048];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(whole, sizeof whole, format, arguments);
  va_end(arguments);
  const char *text = whole;
  do {
    size_t length = line_length(text, page_room());
    print_label(text == whole ? label : "");
    printf("%.*s\n", (int)length, text);
    text += length + strspn(text + length, " ");
  } while (*text != '\0');
}

static bool has_mark(const Grid *grid) {
  return grid->mark.begin < grid->mark.end;
}

// The first column from `column` on that is within `reach` of an end of
// the grid or of its mark.
static size_t next_shown(const Grid *grid, size_t column, size_t reach) {
  size_t mark_last = has_mark(grid) ? grid->mark.end - 1 : 0;
  size_t anchors[] = {0, has_mark(grid) ? grid->mark.begin : 0, mark_last,
                      grid->column_count - 1};
  for (size_t i = 0; i < 4; i++) {
    if (column > anchors[i] + reach) continue;
    return column + reach >= anchors[i] ? column : anchors[i] - reach;
  }
  return column;
}

static size_t column_width(const Grid *grid, size_t column) {
  size_t width = 0;
  for (size_t row = 0; row < grid->row_count; row++) {
    char text[CELL_SIZE];
    grid->rows[row].write(grid->rows[row].data, column, text);
    if (strlen(text) > width) width = strlen(text);
  }
  return width;
}

static size_t grid_width(const Grid *grid, size_t reach) {
  size_t width = has_mark(grid) ? strlen("[]") : 0;
  for (size_t column = 0; column < grid->column_count; column++) {
    size_t shown = next_shown(grid, column, reach);
    if (shown != column) width += strlen(ELLIPSIS) + grid->spaced;
    column = shown;
    width += column_width(grid, column) + (column > 0 && grid->spaced);
  }
  return width;
}

// Padding is held back as `owed`, so that no line ends in spaces.
static void print_row(const Grid *grid, const PageRow *row, size_t reach) {
  print_label(row->label);
  size_t owed = 0;
  for (size_t column = 0; column < grid->column_count; column++) {
    size_t shown = next_shown(grid, column, reach);
    if (shown != column) {
      printf("%*s%s", (int)owed, "", ELLIPSIS);
      owed = grid->spaced;
    }
    column = shown;
    char text[CELL_SIZE];
    row->write(row->data, column, text);
    bool opens = has_mark(grid) && column == grid->mark.begin;
    if (opens) set_style("1;33");
    if (opens || *text != '\0') {
      printf("%*s%s%s", (int)owed, "", opens ? "[" : "", text);
      owed = 0;
    }
    owed += column_width(grid, column) - strlen(text);
    if (has_mark(grid) && column + 1 == grid->mark.end) {
      printf("%*s]", (int)owed, "");
      set_style("0");
      owed = 0;
    }
    owed += grid->spaced;
  }
  putchar('\n');
}

void page_grid(Grid grid) {
  size_t room = page_room();
  size_t reach = room;
  while (reach > 0 && grid_width(&grid, reach) > room) reach--;
  for (size_t row = 0; row < grid.row_count; row++)
    print_row(&grid, &grid.rows[row], reach);
}

static void write_letter(const void *board, size_t at,
                         char text[CELL_SIZE]) {
  text[0] = letter_name(board_letter(board, at));
  text[1] = '\0';
}

void page_board(const char *label, const Board *board, Span mark) {
  PageRow row = {label, write_letter, board};
  if (board->length == 0) page_say(label, "(empty)");
  else page_grid((Grid){&row, 1, board->length, mark, false});
}
