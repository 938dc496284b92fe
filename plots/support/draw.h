// Drawing the chapters' figures as SVG. A chapter's figures.c asks the
// real code what to show, and calls these. Lengths are pixels, with y
// growing downwards; text is plain UTF-8.
#ifndef SUPPORT_DRAW_H
#define SUPPORT_DRAW_H

#include "io/program.h"

// GOOD and BAD differ in colour alone, so always add a word or a mark.
typedef enum {
  INK,
  MUTED,
  FAINT,
  PAPER,
  GOOD,
  BAD,
  INK_A,
  INK_B,
  FILL_A,
  FILL_B,
  FILL_GOOD,
  FILL_BAD,
  NO_COLOUR
} Colour;

typedef enum { LEFT, CENTRE, RIGHT } Align;

// `(Style){0}` is 15-pixel ink, aligned left.
typedef struct {
  Align align;
  Colour colour;
  int size;
  bool bold, mono;
} Style;

// `(Pen){0}` is a solid ink line, 1.5 pixels wide.
typedef struct {
  Colour colour;
  double width;
  bool dashed;
} Pen;

// Takes the folder to write to from main's arguments.
void figures_init(int argc, char **argv);

// Starts the file figure-NAME.svg. Keep to 680 pixels or less across.
void figure_begin(const char *name, int width, int height);
void figure_end(void);

// `y` is the middle of the text's height.
void draw_text(double x, double y, Style style, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

void draw_line(double x1, double y1, double x2, double y2, Pen pen);
void draw_arrow(double x1, double y1, double x2, double y2, Pen pen);
void draw_box(double x, double y, double width, double height, Colour fill,
              Pen pen);
void draw_circle(double x, double y, double radius, Colour fill, Pen pen);

// Any SVG path, such as an arc.
void draw_path(Colour fill, Pen pen, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

#endif
