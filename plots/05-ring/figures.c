#include "01-run-compression/words.h"
#include "03-even-split/split.h"
#include "05-ring/ring.h"
#include "05-ring/ring_tiles.h"
#include "io/spell.h"

#include <stdio.h>

static const Style CAPTION = {.align = CENTRE};
static const Style NOTE = {.colour = MUTED, .size = 14};
static const Style HEADING = {.bold = true};

static Ring ring_of_text(const char *text) {
  Small small = small_from_text(text);
  Board board = small_as_board(&small);
  return ring_of(&board);
}

static void draw_verdict(double x, double y, Align align, bool winnable) {
  draw_text(x, y, (Style){align, winnable ? GOOD : BAD, .bold = true}, "%s",
            winnable ? "winnable" : "lost");
}

// A board's flags, and what chapter 3 makes of them.
static void draw_judged(double y, Small small) {
  Board board = small_as_board(&small);
  Flags flags;
  Split split;
  need_memory(flags_init(&flags, &board));
  need_memory(find_split(&flags, &split));
  draw_board(20, y, &board, NO_TILES);
  draw_flags(270, y, flags.is_long, flags.count, NO_TILES);
  draw_verdict(470, y + 15, LEFT, split.winnable);
  flags_free(&flags);
}

static void figure_rotations(void) {
  enum { N = 6 };
  const char *twice = "AABABBAABABB";
  figure_begin("rotations", 540, 442);
  draw_text(20, 24, HEADING, "Board");
  draw_text(270, 24, HEADING, "Flag word");
  for (size_t turn = 0; turn < N; turn++) {
    double y = 46 + 66 * (double)turn;
    char text[N + 1];
    snprintf(text, sizeof text, "%.*s", N, twice + turn);
    draw_judged(y, small_from_text(text));
    size_t b = (N + 2 - turn) % N;
    if (b + 1 < N) bracket_below(20, y, (Span){b, b + 2}, INK, "lone B, A");
    else {
      bracket_below(20, y, (Span){b, N}, INK, "lone B");
      bracket_below(20, y, (Span){0, 1}, INK, "lone A");
    }
  }
  figure_end();
}

static void draw_joined(double x, const char *text, Span gap) {
  Circle circle = {{x, 178}, text};
  Ring ring = ring_of_text(text);
  Shape shape = ring_shape(&ring);
  if (gap.end - gap.begin != shape.gap) die("a figure's gap is wrong");
  draw_tiles(x - (double)ring.length * PITCH / 2, 16, text, NO_TILES);
  draw_ring(circle);
  bracket_round(circle, gap, INK, "gap");
  draw_text(x, 168, CAPTION, "%zu runs", shape.runs);
  draw_text(x, 188, CAPTION, "gap of %zu", shape.gap);
  draw_verdict(x, 288, CENTRE, ring_winnable(&ring));
}

static void figure_rings(void) {
  figure_begin("rings", 660, 308);
  draw_joined(168, "ABAABBBAA", (Span){1, 2});
  draw_joined(500, "ABAABBAB", (Span){6, 10});
  figure_end();
}

// The two parts that a cut makes of a word of eight flags.
static Span left_of(size_t cut) { return (Span){0, cut}; }
static Span right_of(size_t cut) { return (Span){cut, 8}; }

static void draw_needle(Circle circle, size_t cut, Pen pen) {
  draw_between(point_at(circle, (double)middle_of(left_of(cut)), 0),
               point_at(circle, (double)middle_of(right_of(cut)), 0), pen);
}

static void figure_opposite(void) {
  Circle circle = {{505, 150}, "01101100"};
  figure_begin("opposite", 680, 324);
  for (size_t cut = 1; cut <= 5; cut += 2) {
    double y = 42 + 50 * (double)(cut - 1);
    char label[16];
    snprintf(label, sizeof label, "cut %zu", cut);
    draw_tiles(30, y, circle.text, NO_TILES);
    draw_cut(30, y, cut, label);
    pointer_below(30, y, middle_of(left_of(cut)), "middle");
    pointer_below(30, y, middle_of(right_of(cut)), "middle");
  }
  draw_arrow(308, 157, 342, 157, (Pen){0});
  draw_needle(circle, 3, (Pen){.width = 2});
  draw_ring(circle);
  draw_spoke(circle, 2.5, (Pen){INK, 2, true}, "cut 3");
  pointer_round(circle, middle_of(left_of(3)), "middle");
  pointer_round(circle, middle_of(right_of(3)), "middle");
  draw_text(498, 133, (Style){.align = CENTRE, .size = 14}, "needle");
  draw_text(505, 280, CAPTION, "the same word, as a ring");
  figure_end();
}

// Every needle of the ring: solid if its cut works, and dashed if not.
static void draw_needles(Circle circle, Span gap, const char *caption) {
  bool is_long[SMALL_LIMIT], winnable = false;
  Flags flags = flags_from_word(small_from_text(circle.text), is_long);
  for (size_t cut = 1; cut < flags.count; cut += 2) {
    bool works = !is_blocked(&flags, left_of(cut)) &&
                 !is_blocked(&flags, right_of(cut));
    draw_needle(circle, cut,
                works ? (Pen){GOOD, 4, false} : (Pen){BAD, 1.5, true});
    winnable |= works;
  }
  draw_ring(circle);
  char label[16];
  snprintf(label, sizeof label, "gap of %zu", gap.end - gap.begin);
  bracket_round(circle, gap, winnable ? GOOD : BAD, label);
  draw_text(circle.centre.x, 244, CAPTION, "%s", caption);
  draw_verdict(circle.centre.x, 268, CENTRE, winnable);
}

static void figure_half(void) {
  figure_begin("half", 660, 290);
  draw_needles((Circle){{180, 130}, "01101000"}, (Span){5, 9},
               "every needle has an end in the gap");
  draw_needles((Circle){{500, 130}, "01101100"}, (Span){6, 9},
               "the solid needle, cut 3, misses it");
  figure_end();
}

static void draw_gaps(Circle circle, const char *caption) {
  size_t count = strlen(circle.text);
  draw_ring(circle);
  for (size_t at = 0; at < count; at++) {
    if (circle.text[at] != '1') continue;
    size_t end = at + 1;
    while (circle.text[end % count] == '0') end++;
    if (end > at + 1)
      bracket_round(circle, (Span){at + 1, end}, INK, "gap");
  }
  draw_text(circle.centre.x, 248, CAPTION, "%s", caption);
}

static void figure_tight(void) {
  Circle before = {{150, 128}, "10001000"};
  Spelling after = spell_word(flag_move(small_from_text(before.text), 4));
  figure_begin("tight", 680, 270);
  outline_move(before, 4);
  draw_gaps(before, "k = 4: two gaps of 3");
  draw_text(340, 110, (Style){CENTRE, MUTED, 14, .bold = false},
            "move at flag 5");
  draw_arrow(300, 128, 380, 128, (Pen){0});
  draw_gaps((Circle){{530, 128}, after.text}, "k = 3: two gaps of 2");
  figure_end();
}

// Marks the changes among the first `pairs` pairs of the text's ring.
static void draw_changes(double x, double y, const char *text,
                         size_t pairs) {
  for (size_t at = 0; at < pairs; at++)
    draw_text(tile_centre(x, at), y, (Style){CENTRE, .bold = true},
              text[at] == text[(at + 1) % strlen(text)] ? "–" : "×");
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
  draw_changes(between, 92, text, ring.length - 1);
  snprintf(label, sizeof label, "a streak of %zu changes", ring.longest);
  bracket_below(between, 68, (Span){1, 1 + ring.longest}, INK, label);
  figure_end();
}

// Under each letter, the counters of a Ring that has just taken it in.
// Above, the changes, with the seam's after the last letter.
static void figure_reading(void) {
  const char *text = "ABAABBAB";
  const char *const names[] = {"changes", "streak", "longest"};
  figure_begin("reading", 430, 204);
  draw_tiles(116, 68, text, NO_TILES);
  for (size_t row = 0; row < 3; row++)
    draw_text(20, 122 + 29 * (double)row, (Style){.mono = true}, "%s",
              names[row]);
  Ring ring = {0};
  for (size_t at = 0; text[at] != '\0'; at++) {
    ring_add(&ring, small_letter(small_from_text(text), at));
    size_t counts[] = {ring.changes, ring.streak, ring.longest};
    for (size_t row = 0; row < 3; row++)
      draw_text(tile_centre(116, at), 122 + 29 * (double)row, CAPTION,
                "%zu", counts[row]);
  }
  double between = 116 + PITCH / 2.0;
  size_t seam = ring.length - 1;
  draw_changes(between, 54, text, ring.length);
  bracket_above(between, 48, (Span){0, ring.opening}, INK, "opening");
  bracket_above(between, 48, (Span){seam - ring.streak, seam}, INK,
                "closing");
  bracket_above(between, 48, (Span){seam, seam + 1}, INK, "seam");
  figure_end();
}

// The board whose runs have the lengths in `list`, and then the list.
static void draw_list(double x, double y, const char *list) {
  size_t at = 0;
  for (size_t run = 0; list[run] != '\0'; run++)
    for (int left = list[run] - '0'; left > 0; left--)
      draw_letter(tile_x(x, at++), y, (Letter)(run % 2));
  for (size_t run = 0; list[run] != '\0'; run++)
    draw_text(tile_x(x, at) + 8 + 14 * (double)run, y + 15, (Style){0},
              "%c", list[run]);
}

// Draws a list, and the shorter one that Theorem 5.5 pairs it with.
static void draw_shrinking(double y, const char *list) {
  char shorter[8];
  int count = (int)strlen(list);
  if (list[count - 1] > '2')
    snprintf(shorter, sizeof shorter, "%.*s%c", count - 1, list,
             list[count - 1] - 1);
  else
    snprintf(shorter, sizeof shorter, "%.*s%c", count - 3, list + 1,
             list[count - 2] + 1);
  draw_list(20, y, list);
  draw_arrow(352, y + 15, 386, y + 15, (Pen){0});
  draw_list(402, y, shorter);
}

static void figure_lists(void) {
  figure_begin("lists", 680, 292);
  draw_text(20, 24, HEADING, "Seven letters, ending in 3 or more");
  draw_text(402, 24, NOTE, "all the lists for six");
  draw_shrinking(42, "16");
  draw_shrinking(82, "1114");
  draw_shrinking(122, "1123");
  draw_text(20, 186, HEADING, "Seven letters, ending in 2");
  draw_text(402, 186, NOTE, "all the lists for five");
  draw_shrinking(204, "1132");
  draw_shrinking(244, "111112");
  figure_end();
}

int main(int argc, char **argv) {
  figures_init(argc, argv);
  figure_rotations();
  figure_rings();
  figure_opposite();
  figure_half();
  figure_tight();
  figure_streak();
  figure_reading();
  figure_lists();
  return 0;
}
