#include "01-run-compression/word_tiles.h"
#include "03-even-split/split.h"

#include <stdio.h>

// The word, pulled `opening` pixels apart at the cut.
static void draw_cut_word(double x, double y, const Flags *flags,
                          size_t cut, double opening, const char *label) {
  draw_flags(x, y, flags->is_long, cut, NO_TILES);
  draw_flags(tile_x(x, cut) + opening, y, flags->is_long + cut,
             flags->count - cut, NO_TILES);
  draw_cut(x + opening / 2, y, cut, label);
}

// Marks the part's middle, and the gap through it if there is one.
static bool judge_part(double x, double y, const Flags *flags, Span part) {
  pointer_above(x, y, middle_of(part), "middle");
  Span gap = middle_gap(flags, part);
  bool blocked = is_blocked(flags, part);
  char label[64];
  snprintf(label, sizeof label, "gap %zu, k = %zu", gap.end - gap.begin,
           (part.end - part.begin) / 2);
  if (gap.begin < gap.end)
    bracket_below(x, y, gap, blocked ? BAD : GOOD, label);
  return !blocked;
}

static void figure_cuts(void) {
  enum { OPENING = 56 };
  bool is_long[SMALL_LIMIT];
  Flags flags = flags_from_word(small_from_text("010010"), is_long);
  figure_begin("cuts", 560, 318);
  for (size_t cut = 1; cut < flags.count; cut += 2) {
    double y = 44 + 50 * (double)(cut - 1);
    char label[32];
    snprintf(label, sizeof label, "cut %zu", cut);
    draw_cut_word(44, y, &flags, cut, OPENING, label);
    int free_parts =
        judge_part(44, y, &flags, (Span){0, cut}) +
        judge_part(44 + OPENING, y, &flags, (Span){cut, flags.count});
    const char *const verdicts[] = {"fails: both are blocked",
                                    "fails: one is blocked",
                                    "works: neither is blocked"};
    Style style = {.colour = free_parts == 2 ? GOOD : BAD, .bold = true};
    draw_text(350, y + 15, style, "%s", verdicts[free_parts]);
  }
  figure_end();
}

static void figure_ancestors(void) {
  enum { OPENING = 14 };
  static const size_t moves[] = {4, 1, 2};
  bool is_long[SMALL_LIMIT];
  Small word = small_from_text("01001010");
  Flags flags = flags_from_word(word, is_long);
  size_t cut = split_by_rescanning(&flags).cut;
  figure_begin("ancestors", 480, 310);
  for (size_t step = 0; step <= 3; step++) {
    double x = 124 - (double)cut * PITCH, y = 40 + 72 * (double)step;
    draw_cut_word(x, y, &flags, cut, OPENING, step == 0 ? "cut" : "");
    if (step == 3) break;
    size_t at = moves[step], next_cut = at < cut ? cut - 2 : cut;
    double side = at < cut ? 0 : OPENING;
    draw_tiles(x + side, y, "", move_span(word, at));
    draw_arrow(tile_centre(x + side, at), y + 35,
               tile_centre(124 - (double)next_cut * PITCH + side, at - 1),
               y + 66, (Pen){.colour = MUTED});
    draw_text(325, y + 15, (Style){.colour = MUTED}, "a move on the %s",
              at < cut ? "left" : "right");
    word = flag_move(word, at);
    flags = flags_from_word(word, is_long);
    cut = next_cut;
  }
  draw_text(325, 271, (Style){.colour = MUTED}, "two survivors");
  figure_end();
}

static void figure_overhang(void) {
  bool is_long[SMALL_LIMIT];
  Flags flags = flags_from_word(small_from_text("1010000010"), is_long);
  Span part = {0, 7}, inside = middle_gap(&flags, part), whole = inside;
  while (!is_long[whole.end]) whole.end++;
  figure_begin("overhang", 380, 160);
  draw_flags(24, 45, is_long, flags.count, NO_TILES);
  draw_cut(24, 45, part.end, "cut 7");
  pointer_above(24, 45, middle_of(part), "middle");
  bracket_below(24, 49, inside, BAD, "the gap in the part");
  bracket_below(24, 83, whole, BAD, "the whole gap");
  figure_end();
}

static void draw_numbers(double y, const char *label, const size_t *numbers,
                         size_t count) {
  draw_text(20, y, (Style){.colour = MUTED}, "%s", label);
  for (size_t at = 0; at < count; at++)
    draw_text(tile_centre(150, at), y,
              (Style){CENTRE, numbers[at] ? INK : MUTED, 17,
                      .bold = numbers[at] > 0},
              "%zu", numbers[at]);
}

static void figure_table(void) {
  bool is_long[SMALL_LIMIT];
  Flags flags = flags_from_word(small_from_text("0100010011"), is_long);
  size_t before[SMALL_LIMIT] = {0}, whole[SMALL_LIMIT] = {0};
  for (size_t at = 0; at < flags.count; at++) {
    while (before[at] <= at && !is_long[at - before[at]]) before[at]++;
    for (size_t i = 0; i < before[at]; i++) whole[at - i] = before[at];
  }
  figure_begin("table", 500, 150);
  draw_text(20, 35, (Style){.colour = MUTED}, "flags");
  draw_flags(150, 20, is_long, flags.count, NO_TILES);
  draw_numbers(80, "first pass →", before, flags.count);
  draw_numbers(120, "second pass ←", whole, flags.count);
  figure_end();
}

int main(int argc, char **argv) {
  figures_init(argc, argv);
  figure_cuts();
  figure_ancestors();
  figure_overhang();
  figure_table();
  return 0;
}
