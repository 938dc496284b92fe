#include "02-odd-length-criterion/criterion.h"
#include "05-ring/ring.h"
#include "support/tiles.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static const Style CAPTION = {.align = CENTRE};
static const Style ASIDE = {.align = CENTRE, .colour = MUTED, .size = 14};

typedef struct {
  double x, y;
} Point;

// Places for `count` tiles, clockwise from a seam at the top.
typedef struct {
  Point centre;
  double radius;
  size_t count;
} Circle;

// Place 0 is the first tile's, and -0.5 is the seam.
static Point point_at(Circle circle, double place, double outwards) {
  double angle = 2 * M_PI * (place + 0.5) / (double)circle.count;
  double radius = circle.radius + outwards;
  return (Point){circle.centre.x + radius * sin(angle),
                 circle.centre.y - radius * cos(angle)};
}

static void draw_spoke(Circle circle, double place, Pen pen) {
  Point from = point_at(circle, place, -20),
        to = point_at(circle, place, 22);
  draw_line(from.x, from.y, to.x, to.y, pen);
}

static void draw_ring(Circle circle, const char *text) {
  draw_circle(circle.centre.x, circle.centre.y, circle.radius, NO_COLOUR,
              (Pen){FAINT, 3, false});
  for (size_t at = 0; at < circle.count; at++) {
    Point point = point_at(circle, (double)at, 0);
    draw_tiles(point.x - TILE / 2.0, point.y - TILE / 2.0,
               (char[]){text[at], '\0'}, NO_TILES);
  }
}

// An arc outside the tiles of `span`, which may go round past the seam.
static void draw_arc(Circle circle, Span span, Colour colour) {
  Point from = point_at(circle, (double)span.begin - 0.3, 25);
  Point to = point_at(circle, (double)span.end - 0.7, 25);
  bool major = 2 * (span.end - span.begin) > circle.count;
  draw_path(NO_COLOUR, (Pen){colour, 3, false},
            "M%ld %ldA%g %g 0 %d 1 %ld %ld", lround(from.x + 0.001),
            lround(from.y + 0.001), circle.radius + 25, circle.radius + 25,
            major, lround(to.x + 0.001), lround(to.y + 0.001));
}

static Ring ring_of_text(const char *text) {
  Ring ring = {0};
  for (; *text != '\0'; text++) ring_add(&ring, *text == 'A' ? A : B);
  return ring;
}

static void draw_joined(double x, const char *text, Span gap) {
  Circle circle = {{x, 175}, 66, strlen(text)};
  Ring ring = ring_of_text(text);
  Shape shape = ring_shape(&ring);
  Colour colour = ring_winnable(&ring) ? GOOD : BAD;
  draw_tiles(x - (double)circle.count * PITCH / 2, 16, text, NO_TILES);
  draw_ring(circle, text);
  draw_spoke(circle, -0.5, (Pen){.dashed = true});
  draw_arc(circle, gap, colour);
  draw_text(x, 68, ASIDE, "seam");
  draw_text(x, 165, CAPTION, "%zu runs", shape.runs);
  draw_text(x, 185, CAPTION, "gap of %zu", shape.gap);
  draw_text(x, 288, (Style){CENTRE, colour, .bold = true},
            colour == GOOD ? "winnable" : "lost");
}

static void figure_rings(void) {
  figure_begin("rings", 640, 308);
  draw_joined(168, "ABAABBBAA", (Span){1, 2});
  draw_joined(480, "ABAABBAB", (Span){6, 10});
  figure_end();
}

static void figure_opposite(void) {
  figure_begin("opposite", 660, 232);
  for (size_t cut = 1; cut < 6; cut += 2) {
    Circle circle = {{110.0 * (double)cut, 105}, 66, 8};
    Point left = point_at(circle, (double)middle_of((Span){0, cut}), 0);
    Point right = point_at(circle, (double)middle_of((Span){cut, 8}), 0);
    draw_line(left.x, left.y, right.x, right.y, (Pen){.width = 2.5});
    draw_ring(circle, "00110000");
    draw_spoke(circle, -0.5, (Pen){.dashed = true});
    draw_spoke(circle, (double)cut - 0.5, (Pen){.dashed = true});
    draw_arc(circle, (Span){4, 10}, BAD);
    draw_text(circle.centre.x, 214, CAPTION, "the middles for cut %zu",
              cut);
  }
  figure_end();
}

static void draw_flag_ring(double x, const char *word,
                           const char *caption) {
  Circle circle = {{x, 110}, 66, strlen(word)};
  draw_ring(circle, word);
  draw_spoke(circle, -0.5, (Pen){.dashed = true});
  for (size_t at = 0; at < circle.count; at++) {
    if (word[at] != '1') continue;
    size_t end = at + 1;
    while (word[end % circle.count] == '0') end++;
    if (end > at + 1) draw_arc(circle, (Span){at + 1, end}, GOOD);
  }
  draw_text(x, 222, CAPTION, "%s", caption);
}

static void figure_tight(void) {
  figure_begin("tight", 560, 242);
  draw_flag_ring(120, "10001000", "k = 4: two gaps of 3");
  Point move = point_at((Circle){{120, 110}, 66, 8}, 4, 0);
  draw_circle(move.x, move.y, 18, NO_COLOUR, (Pen){.width = 2.5});
  draw_text(280, 92, ASIDE, "move at flag 5");
  draw_arrow(235, 110, 325, 110, (Pen){0});
  draw_flag_ring(440, "100100", "k = 3: two gaps of 2");
  figure_end();
}

static void figure_streak(void) {
  const char *text = "AABABAABB";
  figure_begin("streak", 350, 150);
  draw_tiles(28, 48, text, NO_TILES);
  Ring ring = ring_of_text(text);
  size_t gap = ring_shape(&ring).gap;
  char label[32];
  snprintf(label, sizeof label, "a gap of %zu", gap);
  bracket_above(28, 48, (Span){2, 2 + gap}, INK, label);
  double between = 28 + PITCH / 2.0;
  for (size_t at = 0; text[at + 1] != '\0'; at++)
    draw_text(tile_centre(between, at), 92, (Style){CENTRE, .bold = true},
              text[at] == text[at + 1] ? "–" : "×");
  snprintf(label, sizeof label, "a streak of %zu changes", ring.longest);
  bracket_below(between, 68, (Span){1, 1 + ring.longest}, INK, label);
  figure_end();
}

// Runs as bars of tiles, with their lengths beneath.
static void draw_lengths(double y, const size_t *lengths, size_t count,
                         bool lettered) {
  double x = 20;
  for (size_t run = 0; run < count; run++) {
    for (size_t at = 0; at < lengths[run]; at++)
      if (lettered) draw_letter(tile_x(x, at), y, (Letter)(run % 2));
      else
        draw_box(tile_x(x, at), y, TILE, TILE, FAINT,
                 (Pen){MUTED, 1, false});
    char label[32];
    bool raised = !lettered && run + 1 < count;
    snprintf(label, sizeof label, raised ? "%zu + 1" : "%zu",
             lengths[run] - raised);
    bracket_below(x, y, (Span){0, lengths[run]}, INK, label);
    x = tile_x(x, lengths[run]) + 12;
  }
}

static void figure_sums(void) {
  enum { K = 3 };
  static const size_t runs[2 * K] = {1, 1, 1, 2, 1, 3};
  size_t terms[K];
  for (size_t i = 0; i < K; i++) terms[i] = runs[K + i] + (i + 1 < K);
  figure_begin("sums", 630, 215);
  draw_lengths(48, runs, 2 * K, true);
  draw_text(81, 26, ASIDE, "k short runs");
  draw_text(265, 26, ASIDE, "k more, the last long");
  draw_text(400, 63, (Style){0}, "a lost ring of 9 letters");
  draw_lengths(140, terms, K, false);
  draw_text(400, 155, (Style){0}, "terms 3, 2, 3, which add up to 8");
  figure_end();
}

int main(int argc, char **argv) {
  figures_init(argc, argv);
  figure_rings();
  figure_opposite();
  figure_tight();
  figure_streak();
  figure_sums();
  return 0;
}
