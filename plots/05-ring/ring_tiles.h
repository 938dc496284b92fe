// Boards and flag words bent into rings, with the marks of tiles.h.
#ifndef PLOTS_RING_TILES_H
#define PLOTS_RING_TILES_H

#include "support/tiles.h"

#include <math.h>
#include <string.h>

#define RADIUS 68

typedef struct {
  double x, y;
} Point;

// The tiles of `text` go clockwise from a seam at the top.
typedef struct {
  Point centre;
  const char *text;
} Circle;

// Place 0 is the first tile's, and -0.5 is the seam. The point is rounded
// to a pixel, with a nudge so that every machine rounds it the same way.
static inline Point point_at(Circle circle, double place, double outwards) {
  double angle = 2 * M_PI * (place + 0.5) / (double)strlen(circle.text);
  double radius = RADIUS + outwards;
  return (Point){round(circle.centre.x + radius * sin(angle) + 0.001),
                 round(circle.centre.y - radius * cos(angle) + 0.001)};
}

static inline void draw_between(Point from, Point to, Pen pen) {
  draw_line(from.x, from.y, to.x, to.y, pen);
}

// A label outside the ring, which runs away from it.
static inline void label_place(Circle circle, double place, Colour colour,
                               const char *label) {
  Point point = point_at(circle, place, 38);
  double side = point.x - circle.centre.x;
  Align align = side > 30 ? LEFT : side < -30 ? RIGHT : CENTRE;
  draw_text(point.x, point.y, (Style){align, colour, 14, .bold = false},
            "%s", label);
}

static inline void draw_spoke(Circle circle, double place, Pen pen,
                              const char *label) {
  draw_between(point_at(circle, place, -18), point_at(circle, place, 28),
               pen);
  label_place(circle, place, pen.colour, label);
}

static inline void draw_ring(Circle circle) {
  draw_circle(circle.centre.x, circle.centre.y, RADIUS, NO_COLOUR,
              (Pen){FAINT, 3, false});
  for (size_t at = 0; circle.text[at] != '\0'; at++) {
    Point point = point_at(circle, (double)at, 0);
    draw_tiles(point.x - TILE / 2.0, point.y - TILE / 2.0,
               (char[]){circle.text[at], '\0'}, NO_TILES);
  }
  draw_spoke(circle, -0.5, (Pen){.colour = MUTED}, "seam");
}

static inline void draw_arc(Circle circle, double first, double last,
                            double outwards, Pen pen) {
  Point from = point_at(circle, first, outwards);
  Point to = point_at(circle, last, outwards);
  bool major = 2 * (last - first) > (double)strlen(circle.text);
  draw_path(NO_COLOUR, pen, "M%g %gA%g %g 0 %d 1 %g %g", from.x, from.y,
            RADIUS + outwards, RADIUS + outwards, major, to.x, to.y);
}

// A bracket outside the tiles of `span`, which may go round past the seam.
// The label stands by the first tile or the second, to keep off the seam's.
static inline void bracket_round(Circle circle, Span span, Colour colour,
                                 const char *label) {
  double first = (double)span.begin - 0.3, last = (double)span.end - 0.7;
  Pen pen = {colour, 2, false};
  draw_arc(circle, first, last, 28, pen);
  draw_between(point_at(circle, first, 22), point_at(circle, first, 28),
               pen);
  draw_between(point_at(circle, last, 22), point_at(circle, last, 28), pen);
  bool short_of_seam =
      span.begin + 2 < span.end && span.begin + 2 < strlen(circle.text);
  label_place(circle, (double)(span.begin + short_of_seam), colour, label);
}

// The outline of an inner move at flag `at`. Draw it before the ring.
static inline void outline_move(Circle circle, size_t at) {
  double first = (double)at - 1, last = (double)at + 1;
  draw_arc(circle, first, last, 0, (Pen){INK, TILE + 10, false});
  draw_arc(circle, first, last, 0, (Pen){PAPER, TILE + 5, false});
}

static inline void pointer_round(Circle circle, size_t at,
                                 const char *label) {
  Point from = point_at(circle, (double)at, 27);
  Point to = point_at(circle, (double)at, 19);
  draw_arrow(from.x, from.y, to.x, to.y, (Pen){0});
  label_place(circle, (double)at, INK, label);
}

#endif
