// Boards in a figure, as walks: A steps up and B steps down.
// A board is given as text. Point k is where the walk is after k letters.
#ifndef SUPPORT_WALKS_H
#define SUPPORT_WALKS_H

#include "base/board.h"
#include "support/draw.h"

// A walk, and where it is drawn.
typedef struct {
  const char *letters;
  double x, y;       // point 0, which is at height 0
  double across, up; // the size of one step
} Trail;

size_t trail_length(Trail trail);
int trail_height(Trail trail, size_t point);

// Where a point is across the figure, and where a height is down it.
double trail_x(Trail trail, double point);
double trail_y(Trail trail, double height);

// A level line along the whole walk, with a label to its left.
void draw_level(Trail trail, int height, Pen pen, const char *label);

// The walk, each step in its letter's colour.
void draw_trail(Trail trail);

// The steps of some letters, all with one pen.
void draw_steps(Trail trail, Span letters, Pen pen);

// The letters themselves, each in line with its step.
void draw_trail_letters(Trail trail, double y);

// Shades the triangle that deleting the pair at `at` would cut off.
void shade_turn(Trail trail, size_t at, Colour fill);

// A disc on a point, holding a character or two.
void draw_badge(Trail trail, size_t point, Colour fill, const char *text);

// A label centred `above` pixels above a point; below it, if negative.
void label_point(Trail trail, size_t point, double above, Colour colour,
                 const char *text);

#endif
