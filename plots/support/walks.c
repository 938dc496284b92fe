#include "support/walks.h"

#include <string.h>

size_t trail_length(Trail trail) { return strlen(trail.letters); }

int trail_height(Trail trail, size_t point) {
  int height = 0;
  for (size_t at = 0; at < point; at++)
    height += trail.letters[at] == 'A' ? 1 : -1;
  return height;
}

double trail_x(Trail trail, double point) {
  return trail.x + point * trail.across;
}

double trail_y(Trail trail, double height) {
  return trail.y - height * trail.up;
}

static double point_x(Trail trail, size_t point) {
  return trail_x(trail, (double)point);
}

static double point_y(Trail trail, size_t point) {
  return trail_y(trail, trail_height(trail, point));
}

static Colour ink_of(char letter) { return letter == 'A' ? INK_A : INK_B; }

void draw_level(Trail trail, int height, Pen pen, const char *label) {
  double y = trail_y(trail, height);
  draw_line(trail.x - 6, y, point_x(trail, trail_length(trail)) + 6, y,
            pen);
  Style style = {.align = RIGHT, .colour = MUTED, .size = 13};
  if (*label != '\0') draw_text(trail.x - 12, y, style, "%s", label);
}

void draw_steps(Trail trail, Span letters, Pen pen) {
  for (size_t at = letters.begin; at < letters.end; at++)
    draw_line(point_x(trail, at), point_y(trail, at),
              point_x(trail, at + 1), point_y(trail, at + 1), pen);
}

void draw_trail(Trail trail) {
  size_t length = trail_length(trail);
  for (size_t at = 0; at < length; at++)
    draw_steps(trail, (Span){at, at + 1},
               (Pen){ink_of(trail.letters[at]), 2.5, false});
  for (size_t point = 0; point <= length; point++)
    draw_circle(point_x(trail, point), point_y(trail, point), 2, INK,
                (Pen){.colour = NO_COLOUR});
}

void draw_trail_letters(Trail trail, double y) {
  for (size_t at = 0; at < trail_length(trail); at++) {
    Style style = {CENTRE, ink_of(trail.letters[at]), 14, true, true};
    draw_text(trail_x(trail, (double)at + 0.5), y, style, "%c",
              trail.letters[at]);
  }
}

void shade_turn(Trail trail, size_t at, Colour fill) {
  draw_path(fill, (Pen){MUTED, 1, false}, "M%g %gL%g %gL%g %gZ",
            point_x(trail, at), point_y(trail, at), point_x(trail, at + 1),
            point_y(trail, at + 1), point_x(trail, at + 2),
            point_y(trail, at + 2));
}

void draw_badge(Trail trail, size_t point, Colour fill, const char *text) {
  double x = point_x(trail, point), y = point_y(trail, point);
  draw_circle(x, y, 8.5, fill, (Pen){.width = 1.2});
  draw_text(x, y, (Style){CENTRE, INK, 12, .bold = true}, "%s", text);
}

void label_point(Trail trail, size_t point, double above, Colour colour,
                 const char *text) {
  draw_text(point_x(trail, point), point_y(trail, point) - above,
            (Style){.align = CENTRE, .colour = colour, .size = 14}, "%s",
            text);
}
