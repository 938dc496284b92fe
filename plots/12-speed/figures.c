#include "12-speed/journey_figure.h"
#include "12-speed/move_figures.h"
#include "12-speed/speed.h"
#include "support/tiles.h"
#include "support/walks.h"

#include <stdio.h>
#include <string.h>

static const Style LABEL = {.align = RIGHT, .colour = MUTED, .size = 14};
static const Style CAPTION = {.align = CENTRE, .size = 14};
static const Style HEADING = {CENTRE, INK, 14, .bold = true};
static const Pen GROUND = {FAINT, 1.5, false};
static const Pen FENCE = {MUTED, 1.2, true};

static void draw_bits(double y, const char *label, uint64_t bits,
                      size_t count) {
  draw_text(150, y, LABEL, "%s", label);
  for (size_t at = 0; at < count; at++) {
    bool one = bits >> at & 1;
    Style style = {CENTRE, one ? INK : MUTED, 17, .bold = one,
                   .mono = true};
    draw_text(tile_centre(165, at), y, style, "%d", one);
  }
}

// A short stand-in for a word, after a word that ended with B.
static void figure_changes(void) {
  Board board = {0};
  need_memory(board_spell(&board, "ABBABABAABAB"));
  size_t n = board.length;
  uint64_t word = board.words[0], before = word << 1 | B;
  uint64_t repeats = ~(word ^ before) & low_bits(n);
  size_t first = lowest_one(repeats), last = highest_one(repeats);
  figure_begin("changes", 600, 200);
  draw_text(150, 31, LABEL, "after a B");
  draw_board(165, 16, &board, NO_TILES);
  draw_bits(72, "word", word, n);
  draw_bits(102, "the letter before", before, n);
  draw_line(165, 120, tile_x(165, n) - 3, 120, (Pen){.colour = MUTED});
  draw_bits(139, "changes", word ^ before, n);
  bracket_below(165, 120, (Span){0, first}, INK, "ends a streak");
  bracket_below(165, 120, (Span){first + 1, last}, INK,
                "between two repeats");
  bracket_below(165, 120, (Span){last + 1, n}, INK, "starts a streak");
  figure_end();
  board_free(&board);
}

static Summary summary_of(const char *letters) {
  Summary summary = {{0, 0}, {0, 0}};
  for (; *letters != '\0'; letters++)
    summary = summary_join(summary, summarise_letter(*letters == 'B'));
  return summary;
}

// A box from the stretch's lowest point to its highest.
static void draw_extent(Trail trail) {
  Summary summary = summary_of(trail.letters);
  double top = trail_y(trail, summary.most[A]);
  draw_box(trail.x, top,
           trail_x(trail, (double)trail_length(trail)) - trail.x,
           trail_y(trail, -summary.most[B]) - top, NO_COLOUR,
           (Pen){MUTED, 1, false});
}

static void label_summary(double x, double y, const char *name,
                          Summary summary) {
  draw_text(x, y, CAPTION, "%sends %d, high %d, low %d", name,
            summary.lead[A], summary.most[A], -summary.most[B]);
}

// The two stretches that the chapter joins.
#define FIRST "BAAAABAB"
#define SECOND "AABBBBBA"

static void figure_join(void) {
  Trail first = {FIRST, 40, 130, 34, 22};
  Summary left = summary_of(first.letters);
  Trail second = {SECOND, trail_x(first, 8), trail_y(first, left.lead[A]),
                  34, 22};
  Summary right = summary_of(second.letters);
  figure_begin("join", 620, 260);
  draw_extent(first);
  draw_extent(second);
  Trail both = {FIRST SECOND, 40, 130, 34, 22};
  draw_level(both, 0, GROUND, "0");
  draw_trail(both);
  draw_trail_letters(both, 174);
  label_summary(trail_x(first, 4), 204, "first: ", left);
  label_summary(trail_x(second, 4), 204, "second: ", right);
  label_summary(trail_x(both, 8), 234,
                "joined: ", summary_join(left, right));
  figure_end();
}

// A stretch, with the fences of the walk's next race and the records that
// it sets. Returns the walk at the end.
static Walk draw_race(Trail trail, Walk walk) {
  int race = (int)walk.reach + 1;
  char label[16];
  draw_level(trail, 0, GROUND, "0");
  snprintf(label, sizeof label, "%d", race);
  draw_level(trail, race, FENCE, label);
  snprintf(label, sizeof label, "−%d", race);
  draw_level(trail, -race, FENCE, label);
  draw_trail(trail);
  for (size_t at = 0; at < trail_length(trail); at++) {
    bool is_b = trail.letters[at] == 'B';
    if (walk_step(&walk, is_b))
      draw_badge(trail, at + 1, is_b ? FILL_B : FILL_A, is_b ? "B" : "A");
  }
  return walk;
}

static void label_leap(double x, double y, Trail trail, Walk walk) {
  bool leapt = walk_leap(&walk, summary_of(trail.letters));
  draw_text(x, y, HEADING, leapt ? "leap" : "the order matters");
}

// One stretch, met by a walk at height 0 with reach 1.
static void draw_leap(double x, const char *letters) {
  Trail trail = {letters, x, 90, 14, 20};
  Walk before = {.reach = 1}, after = draw_race(trail, before);
  double middle = trail_x(trail, 5);
  label_summary(middle, 156, "", summary_of(letters));
  draw_text(middle, 178, CAPTION, "records: A %d, B %d",
            (int)after.records[A], (int)after.records[B]);
  label_leap(middle, 200, trail, before);
}

static void figure_leap(void) {
  figure_begin("leap", 620, 222);
  draw_leap(45, "BAAAABBBAB");
  draw_leap(250, "AABBBBABAA");
  draw_leap(455, "BBAAAABABB");
  figure_end();
}

// A dimension line between two heights, with its label on the right.
static void draw_rise(Trail trail, double x, int from, int to,
                      const char *label) {
  draw_arrow(x, trail_y(trail, from), x, trail_y(trail, to), (Pen){0});
  draw_text(x + 8, trail_y(trail, (from + to) / 2.0), (Style){.size = 14},
            "%s %d", label, to - from);
}

static void draw_reading(Trail trail, const char *heading) {
  double middle = trail_x(trail, (double)trail_length(trail) / 2);
  draw_text(middle, 16, HEADING, "%s", heading);
  draw_extent(trail);
  draw_level(trail, 0, GROUND, "0");
  draw_trail(trail);
  draw_trail_letters(trail, 190);
  label_summary(middle, 216, "", summary_of(trail.letters));
}

static void figure_reverse(void) {
  Trail forth = {"BBAAAAAB", 35, 124, 24, 24};
  Trail back = {"BAAAAABB", 375, 148, 24, 24};
  Summary summary = summary_of(forth.letters);
  figure_begin("reverse", 660, 236);
  draw_reading(forth, "from the left");
  draw_rise(forth, trail_x(forth, 8) + 12, 0, summary.lead[A], "lead[A]");
  draw_rise(forth, trail_x(forth, 8) + 12, -summary.most[B], 0, "most[B]");
  draw_reading(back, "from the right");
  draw_rise(back, trail_x(back, 8) + 12, 0,
            summary_of(back.letters).most[A], "most[A]");
  figure_end();
}

// A short piece, filled out with one letter.
static void draw_filling(double x, Letter letter) {
  Trail real = {"ABBBAAAABBA", x, 130, 16, 16}, filled = real;
  char letters[PIECE + 1] = "";
  size_t length = trail_length(real);
  memset(letters, letter_name(letter), PIECE);
  filled.letters = memcpy(letters, real.letters, length);
  double middle = trail_x(real, (double)PIECE / 2);
  draw_text(middle, 16, HEADING, "filled with %cs", letter_name(letter));
  draw_extent(real);
  draw_level(filled, 0, GROUND, "0");
  draw_steps(filled, (Span){length, PIECE}, (Pen){MUTED, 1.5, true});
  draw_trail(real);
  draw_trail_letters(real, 212);
  for (size_t at = length; at < PIECE; at++)
    draw_text(trail_x(real, (double)at + 0.5), 212,
              (Style){CENTRE, MUTED, 14, .mono = true}, "%c", letters[at]);
  label_summary(middle, 238, "", summary_of(letters));
  draw_text(middle, 260, HEADING, "the %s is right",
            letter == A ? "low" : "high");
}

static void figure_filling(void) {
  figure_begin("filling", 660, 278);
  draw_filling(40, A);
  draw_filling(375, B);
  figure_end();
}

// The first piece of the stage's board, met by a walk at height 0.
static Walk draw_first_piece(double x, Walk walk, const char *heading) {
  Trail trail = {"ABBBAABAAAABABBA", x, 116, 16, 19};
  double middle = trail_x(trail, (double)PIECE / 2);
  draw_text(middle, 16, HEADING, "%s: reach %d", heading, (int)walk.reach);
  draw_trail_letters(trail, 212);
  draw_path(NO_COLOUR, (Pen){.colour = MUTED}, "M%g 222v5H%gv-5", x + 2,
            trail_x(trail, 12) - 2);
  draw_text(trail_x(trail, 6), 239, CAPTION, "twelve letters");
  draw_text(middle, 264, CAPTION, "already counted: A %d, B %d",
            (int)walk.records[A], (int)walk.records[B]);
  label_leap(middle, 286, trail, walk);
  return draw_race(trail, walk);
}

static void figure_primer(void) {
  figure_begin("primer", 660, 304);
  Walk walk = draw_first_piece(45, (Walk){0}, "a fresh walk");
  walk.height = 0;
  draw_first_piece(380, walk, "told in advance");
  figure_end();
}

// ---- Vectors, as rows of lanes

typedef struct {
  double x, y, width; // the first lane's corner, and each lane's width
} Strip;

static void draw_lane(Strip row, size_t lane, Colour colour,
                      const char *text) {
  double x = row.x + row.width * (double)lane;
  draw_box(x, row.y, row.width, 26, PAPER, (Pen){MUTED, 1, false});
  draw_text(x + row.width / 2, row.y + 13,
            (Style){CENTRE, colour, 14, .mono = true}, "%s", text);
}

static void label_row(Strip row, const char *label) {
  draw_text(row.x - 12, row.y + 13, LABEL, "%s", label);
}

static void figure_bytes(void) {
  const char *text = "ABBaBAABB\n3\nBAB\n";
  const char *labels[] = {"16 bytes", "or 0x20", "equal to a?",
                          "equal to b?"};
  Strip rows[4];
  figure_begin("bytes", 660, 236);
  for (size_t i = 0; i < 4; i++) {
    rows[i] = (Strip){165, 12 + 34 * (double)i, 30};
    label_row(rows[i], labels[i]);
  }
  draw_text(153, 166, LABEL, "masks.bs");
  draw_text(153, 190, LABEL, "masks.letters");
  for (size_t at = 0; at < 16; at++) {
    char lower = (char)(text[at] | 0x20);
    draw_lane(rows[0], at, INK,
              text[at] == '\n' ? "\\n" : (char[]){text[at], 0});
    draw_lane(rows[1], at, INK, (char[]){lower, 0});
    for (int x = A; x <= B; x++)
      draw_lane(rows[2 + x], at, lower == "ab"[x] ? INK : MUTED,
                lower == "ab"[x] ? "FF" : "00");
    Style bit = {CENTRE, INK, 15, .mono = true};
    draw_text(180 + 30 * (double)at, 166, bit, "%d", lower == 'b');
    draw_text(180 + 30 * (double)at, 190, bit, "%d",
              lower == 'a' || lower == 'b');
  }
  double stop = 180 + 30 * (double)strspn(text, "ABab");
  draw_arrow(stop, 214, stop, 200, (Pen){0});
  draw_text(stop, 224, CAPTION, "the first 0 ends the board");
  figure_end();
}

// The lanes beyond `count` hold rubbish.
static void draw_numbers(double y, const char *label,
                         const int16_t *numbers, size_t count,
                         const char *meaning) {
  Strip row = {235, y, 52};
  label_row(row, label);
  for (size_t lane = 0; lane < 4; lane++) {
    char text[8] = "·";
    if (lane < count) snprintf(text, sizeof text, "%d", numbers[lane]);
    draw_lane(row, lane, lane < count ? INK : MUTED, text);
  }
  draw_text(455, y + 13, (Style){.size = 14}, "%s", meaning);
}

static void figure_lanes(void) {
  Summary first = summary_of(FIRST), second = summary_of(SECOND);
  int16_t loaded[4], lifted[2];
  memcpy(loaded, &second, sizeof loaded);
  for (int x = A; x <= B; x++)
    lifted[x] = (int16_t)(first.lead[x] + second.most[x]);
  figure_begin("lanes", 660, 240);
  for (int lane = 0; lane < 4; lane++)
    draw_text(261 + 52 * lane, 14,
              (Style){CENTRE, lane % 2 ? INK_B : INK_A, 14, .bold = true},
              "%c", "AB"[lane % 2]);
  draw_numbers(28, "loadl: the second summary", loaded, 4,
               "its lead, then its most");
  draw_numbers(62, "srli: shift down two lanes", second.most, 2,
               "its most");
  draw_numbers(96, "first.lead", first.lead, 2, "");
  draw_numbers(130, "add: those two rows", lifted, 2, "its most, lifted");
  draw_numbers(164, "first.most", first.most, 2, "");
  draw_numbers(198, "max: the larger of those two",
               summary_join(first, second).most, 2, "the joined most");
  figure_end();
}

int main(int argc, char **argv) {
  figures_init(argc, argv);
  figure_changes();
  figure_join();
  figure_leap();
  figure_reverse();
  figure_filling();
  figure_both_walks();
  figure_primer();
  figure_bytes();
  figure_lanes();
  draw_move_figures();
  return 0;
}
