#include "12-speed/speed.h"
#include "base/cursor.h"
#include "support/tiles.h"
#include "support/walks.h"

#include <string.h>

static const Style LABEL = {.align = RIGHT, .colour = MUTED, .size = 14};
static const Style CAPTION = {.align = CENTRE, .size = 14};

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

static void figure_changes(void) {
  Board board = {0};
  need_memory(board_spell(&board, "AABABABBAAB"));
  size_t n = board.length;
  figure_begin("changes", 550, 200);
  draw_board(165, 16, &board, NO_TILES);
  draw_bits(72, "word", board.words[0], n);
  draw_bits(102, "word << 1", board.words[0] << 1, n);
  draw_line(165, 120, tile_x(165, n) - 3, 120, (Pen){.colour = MUTED});
  draw_bits(139, "word ^ (word << 1)", changes_at(&board, 0), n);
  bracket_below(165, 120, (Span){2, 7}, INK, "a streak of five changes");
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
static void draw_extent(Trail trail, Colour fill) {
  Summary summary = summary_of(trail.letters);
  double top = trail_y(trail, summary.most[A]);
  draw_box(
      trail.x, top, trail_x(trail, (double)trail_length(trail)) - trail.x,
      trail_y(trail, -summary.most[B]) - top, fill, (Pen){FAINT, 1, false});
}

static void label_summary(double x, double y, const char *name,
                          Summary summary) {
  draw_text(x, y, CAPTION, "%s: ends %d, high %d, low %d", name,
            summary.lead[A], summary.most[A], -summary.most[B]);
}

static void figure_join(void) {
  Trail first = {"BAAAABAB", 40, 130, 34, 22};
  Summary left = summary_of(first.letters);
  Trail second = {"AABBBBBA", trail_x(first, 8),
                  trail_y(first, left.lead[A]), 34, 22};
  Summary right = summary_of(second.letters);
  figure_begin("join", 620, 260);
  draw_extent(first, FILL_GOOD);
  draw_extent(second, FILL_GOOD);
  Trail both = {"BAAAABABAABBBBBA", 40, 130, 34, 22};
  draw_level(both, 0, (Pen){MUTED, 1, true}, "0");
  draw_trail(both);
  draw_trail_letters(both, 174);
  label_summary(trail_x(first, 4), 204, "first", left);
  label_summary(trail_x(second, 4), 204, "second", right);
  label_summary(trail_x(both, 8), 234, "joined", summary_join(left, right));
  figure_end();
}

// One stretch, met by a walk at height 0 with reach 1.
static void draw_leap(double x, const char *letters) {
  Trail trail = {letters, x, 90, 14, 20};
  draw_extent(trail, FILL_GOOD);
  draw_level(trail, 1, (Pen){INK, 1, true}, "+1");
  draw_level(trail, -1, (Pen){INK, 1, true}, "−1");
  draw_trail(trail);
  Walk walk = {.reach = 1}, leaper = walk;
  for (size_t at = 0; at < strlen(letters); at++)
    if (walk_step(&walk, letters[at] == 'B'))
      draw_badge(trail, at + 1, letters[at] == 'B' ? FILL_B : FILL_A,
                 letters[at] == 'B' ? "B" : "A");
  bool leapt = walk_leap(&leaper, summary_of(letters));
  double middle = trail_x(trail, 5);
  draw_text(middle, 178, CAPTION, "records: A %d, B %d",
            (int)walk.records[A], (int)walk.records[B]);
  draw_text(middle, 200,
            (Style){CENTRE, leapt ? GOOD : BAD, 14, .bold = true},
            leapt ? "leap" : "the order matters");
}

static void figure_leap(void) {
  figure_begin("leap", 620, 222);
  draw_leap(45, "BAAAABBBAB");
  draw_leap(250, "AABBBBABAA");
  draw_leap(455, "BBAAAABABB");
  figure_end();
}

int main(int argc, char **argv) {
  figures_init(argc, argv);
  figure_changes();
  figure_join();
  figure_leap();
  return 0;
}
