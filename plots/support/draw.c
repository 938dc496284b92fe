#include "support/draw.h"

#include <errno.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const char *const COLOURS[] = {
    [INK] = "#1f2933",    [MUTED] = "#616e7c",     [FAINT] = "#d5d2c8",
    [PAPER] = "#fffdf9",  [GOOD] = "#007a59",      [BAD] = "#b84a00",
    [INK_A] = "#0072b2",  [INK_B] = "#b87400",     [FILL_A] = "#cde6f7",
    [FILL_B] = "#fbd48a", [FILL_GOOD] = "#d3efe4", [FILL_BAD] = "#fbe0d0",
    [NO_COLOUR] = "none"};

static const char *folder;
static FILE *svg;

void figures_init(int argc, char **argv) {
  program_name = argv[0];
  if (argc != 2) die("name the folder to draw in");
  folder = argv[1];
}

void figure_begin(const char *name, int width, int height) {
  char path[1024];
  snprintf(path, sizeof path, "%s/figure-%s.svg", folder, name);
  svg = fopen(path, "w");
  if (!svg) die("%s: %s", path, strerror(errno));
  fprintf(svg,
          "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' "
          "viewBox='0 0 %d %d' font-family='Helvetica,Arial,sans-serif' "
          "stroke-linecap='round' stroke-linejoin='round'>\n",
          width, height, width, height);
  draw_box(0, 0, width, height, PAPER, (Pen){.colour = NO_COLOUR});
}

void figure_end(void) {
  fputs("</svg>\n", svg);
  if (ferror(svg) || fclose(svg) != 0) die("can't write a figure");
}

// Rounds to a tenth, with a nudge so that no half falls differently on
// two machines, and no zero gets a sign.
static double tidy(double length) {
  return floor(length * 10 + 0.501) / 10;
}

static void put_escaped(const char *text) {
  for (; *text != '\0'; text++)
    if (*text == '<') fputs("&lt;", svg);
    else if (*text == '&') fputs("&amp;", svg);
    else fputc(*text, svg);
}

void draw_text(double x, double y, Style style, const char *format, ...) {
  static const char *const anchors[] = {"start", "middle", "end"};
  char text[256];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(text, sizeof text, format, arguments);
  va_end(arguments);
  int size = style.size ? style.size : 15;
  fprintf(
      svg,
      "<text x='%g' y='%g' font-size='%d' fill='%s' text-anchor='%s'%s%s>",
      tidy(x), tidy(y + 0.35 * size), size, COLOURS[style.colour],
      anchors[style.align], style.bold ? " font-weight='bold'" : "",
      style.mono ? " font-family='Menlo,Consolas,monospace'" : "");
  put_escaped(text);
  fputs("</text>\n", svg);
}

static void end_shape(Colour fill, Pen pen) {
  fprintf(svg, " fill='%s' stroke='%s' stroke-width='%g'%s/>\n",
          COLOURS[fill], COLOURS[pen.colour],
          pen.width > 0 ? pen.width : 1.5,
          pen.dashed ? " stroke-dasharray='4 4'" : "");
}

void draw_path(Colour fill, Pen pen, const char *format, ...) {
  fputs("<path d='", svg);
  va_list arguments;
  va_start(arguments, format);
  vfprintf(svg, format, arguments);
  va_end(arguments);
  fputc('\'', svg);
  end_shape(fill, pen);
}

void draw_line(double x1, double y1, double x2, double y2, Pen pen) {
  draw_path(NO_COLOUR, pen, "M%g %gL%g %g", tidy(x1), tidy(y1), tidy(x2),
            tidy(y2));
}

void draw_arrow(double x1, double y1, double x2, double y2, Pen pen) {
  draw_line(x1, y1, x2, y2, pen);
  double length = hypot(x2 - x1, y2 - y1);
  double dx = 7 * (x2 - x1) / length, dy = 7 * (y2 - y1) / length;
  pen.dashed = false;
  draw_path(pen.colour, pen, "M%g %gL%g %gL%g %gZ", tidy(x2), tidy(y2),
            tidy(x2 - dx - dy / 2), tidy(y2 - dy + dx / 2),
            tidy(x2 - dx + dy / 2), tidy(y2 - dy - dx / 2));
}

void draw_box(double x, double y, double width, double height, Colour fill,
              Pen pen) {
  fprintf(svg, "<rect x='%g' y='%g' width='%g' height='%g' rx='5'", tidy(x),
          tidy(y), tidy(width), tidy(height));
  end_shape(fill, pen);
}

void draw_circle(double x, double y, double radius, Colour fill, Pen pen) {
  fprintf(svg, "<circle cx='%g' cy='%g' r='%g'", tidy(x), tidy(y),
          tidy(radius));
  end_shape(fill, pen);
}
