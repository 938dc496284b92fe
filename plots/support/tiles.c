#include "support/tiles.h"

#include <string.h>

double tile_x(double x, size_t at) { return x + (double)at * PITCH; }

double tile_centre(double x, size_t at) {
  return tile_x(x, at) + TILE / 2.0;
}

static void draw_symbol(double x, double y, char symbol, Colour colour) {
  Style style = {CENTRE, colour, 17, .bold = true};
  draw_text(x + TILE / 2.0, y + TILE / 2.0, style, "%c", symbol);
}

void draw_letter(double x, double y, Letter letter) {
  Pen edge = {letter == A ? INK_A : INK_B, 1, false};
  draw_box(x, y, TILE, TILE, letter == A ? FILL_A : FILL_B, edge);
  draw_symbol(x, y, letter_name(letter), INK);
}

// The letter stays dark enough to read. What it loses is its tile.
static void draw_gone(double x, double y, Letter letter) {
  draw_box(x, y, TILE, TILE, PAPER, (Pen){MUTED, 1, true});
  draw_symbol(x, y, letter_name(letter), MUTED);
}

static void draw_flag(double x, double y, bool flag) {
  draw_circle(x + TILE / 2.0, y + TILE / 2.0, TILE / 2.0 - 1,
              flag ? INK : PAPER, (Pen){flag ? INK : MUTED, 1, false});
  draw_symbol(x, y, flag ? '1' : '0', flag ? PAPER : MUTED);
}

static void draw_tile(double x, double y, char symbol) {
  if (symbol == 'A' || symbol == 'B') draw_letter(x, y, symbol == 'B');
  else if (symbol == 'a' || symbol == 'b') draw_gone(x, y, symbol == 'b');
  else if (symbol == '0' || symbol == '1') draw_flag(x, y, symbol == '1');
  else if (symbol == '.')
    draw_text(x + TILE / 2.0, y + TILE / 2.0, (Style){.align = CENTRE},
              "···");
  else if (symbol != ' ') {
    draw_box(x, y, TILE, TILE, PAPER, (Pen){MUTED, 1, false});
    draw_symbol(x, y, symbol, MUTED);
  }
}

void outline_tiles(double first_x, double last_x, double y) {
  draw_box(first_x - 1.5, y - 2.5, last_x - first_x + PITCH, TILE + 5,
           NO_COLOUR, (Pen){.width = 2.5});
}

static void draw_mark(double x, double y, Span mark) {
  if (mark.begin == mark.end) return;
  outline_tiles(tile_x(x, mark.begin), tile_x(x, mark.end - 1), y);
}

void draw_board(double x, double y, const Board *board, Span mark) {
  for (size_t at = 0; at < board->length; at++)
    draw_letter(tile_x(x, at), y, board_letter(board, at));
  draw_mark(x, y, mark);
}

void draw_tiles(double x, double y, const char *text, Span mark) {
  for (size_t at = 0; at < strlen(text); at++)
    draw_tile(tile_x(x, at), y, text[at]);
  draw_mark(x, y, mark);
}

void draw_flags(double x, double y, const bool *flags, size_t count,
                Span mark) {
  for (size_t at = 0; at < count; at++)
    draw_flag(tile_x(x, at), y, flags[at]);
  draw_mark(x, y, mark);
}

void draw_positions(double x, double y, size_t count) {
  Style style = {.align = CENTRE, .colour = MUTED, .size = 12};
  for (size_t at = 0; at < count; at++)
    draw_text(tile_centre(x, at), y - 12, style, "%zu", at + 1);
}

// `away` is 1 to hang down from the line at `y`, or -1 to stand up on it.
static void draw_bracket(double x, double y, int away, Span span,
                         Colour colour, const char *label) {
  double left = tile_x(x, span.begin) + 2;
  double right = tile_x(x, span.end - 1) + TILE - 2;
  draw_path(NO_COLOUR, (Pen){.colour = colour}, "M%g %gv%dH%gv%d", left,
            y + 6 * away, 5 * away, right, -5 * away);
  Style style = {.align = CENTRE, .colour = colour, .size = 14};
  draw_text((left + right) / 2, y + 23 * away, style, "%s", label);
}

void bracket_below(double x, double y, Span span, Colour colour,
                   const char *label) {
  draw_bracket(x, y + TILE, 1, span, colour, label);
}

void bracket_above(double x, double y, Span span, Colour colour,
                   const char *label) {
  draw_bracket(x, y, -1, span, colour, label);
}

// `y` and `away` are as for a bracket.
static void draw_pointer(double x, double y, int away, const char *label) {
  draw_path(INK, (Pen){.width = 1}, "M%g %dl-5 %dh10Z", x,
            (int)y + 5 * away, 7 * away);
  Style style = {.align = CENTRE, .size = 13};
  draw_text(x, y + 22 * away, style, "%s", label);
}

void pointer_below(double x, double y, size_t at, const char *label) {
  draw_pointer(tile_centre(x, at), y + TILE, 1, label);
}

void pointer_above(double x, double y, size_t at, const char *label) {
  draw_pointer(tile_centre(x, at), y, -1, label);
}

void draw_cut(double x, double y, size_t cut, const char *label) {
  double line = tile_x(x, cut) - (PITCH - TILE) / 2.0;
  draw_line(line, y - 12, line, y + TILE + 10, (Pen){INK, 2, true});
  Style style = {.align = CENTRE, .size = 13};
  if (*label != '\0') draw_text(line, y - 22, style, "%s", label);
}
