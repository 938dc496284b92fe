#include "03-even-split/split.h"
#include "support/tiles.h"

#include <string.h>

enum { ROOM = 16, OPENING = 14 }; // flags in a word; pixels at a cut

typedef struct {
  bool is_long[ROOM];
  size_t count;
} Word;

static Word word_of(const char *text) {
  Word word = {.count = strlen(text)};
  for (size_t at = 0; at < word.count; at++)
    word.is_long[at] = text[at] == '1';
  return word;
}

// The word, pulled a little apart at the cut.
static void draw_cut_word(double x, double y, const Word *word,
                          size_t cut) {
  draw_flags(x, y, word->is_long, cut, NO_TILES);
  draw_flags(tile_x(x, cut) + OPENING, y, word->is_long + cut,
             word->count - cut, NO_TILES);
  double line = tile_x(x, cut) + OPENING / 2.0 - 1.5;
  draw_line(line, y - 6, line, y + TILE + 6, (Pen){.dashed = true});
}

// Outlines the middle or its gap, and gives the part's verdict beneath.
static bool judge_part(double x, double y, Word *word, Span part) {
  Flags flags = {word->is_long, word->count};
  Span mark = middle_gap(&flags, part);
  if (mark.begin == mark.end) mark.end++;
  draw_tiles(x, y, "", mark);
  bool blocked = is_blocked(&flags, part);
  bracket_below(x, y, part, blocked ? BAD : GOOD,
                blocked ? "blocked" : "not blocked");
  return !blocked;
}

static void figure_cuts(void) {
  Word word = word_of("010010");
  figure_begin("cuts", 440, 256);
  for (size_t cut = 1; cut < word.count; cut += 2) {
    double y = 20 + 40 * (double)(cut - 1);
    draw_text(20, y + 15, (Style){0}, "cut %zu", cut);
    draw_cut_word(100, y, &word, cut);
    bool left = judge_part(100, y, &word, (Span){0, cut});
    bool right =
        judge_part(100 + OPENING, y, &word, (Span){cut, word.count});
    Style style = {.colour = left && right ? GOOD : BAD, .bold = true};
    draw_text(360, y + 15, style, left && right ? "works" : "fails");
  }
  figure_end();
}

static Word after_inner_move(Word word, size_t at) {
  Small small = {0, word.count};
  for (size_t i = 0; i < word.count; i++)
    small.bits |= (uint64_t)word.is_long[i] << i;
  small = flag_move(small, at);
  Word next = {.count = small.length};
  for (size_t i = 0; i < next.count; i++)
    next.is_long[i] = small.bits >> i & 1;
  return next;
}

static void figure_ancestors(void) {
  static const size_t moves[] = {4, 1, 2};
  Word word = word_of("01001010");
  size_t cut = split_by_rescanning(&(Flags){word.is_long, word.count}).cut;
  figure_begin("ancestors", 480, 290);
  for (size_t step = 0; step <= 3; step++) {
    double x = 124 - (double)cut * PITCH, y = 20 + 72 * (double)step;
    draw_cut_word(x, y, &word, cut);
    if (step == 3) break;
    size_t at = moves[step], next_cut = at < cut ? cut - 2 : cut;
    double side = at < cut ? 0 : OPENING;
    draw_tiles(x + side, y, "", (Span){at - 1, at + 2});
    draw_arrow(tile_centre(x + side, at), y + 35,
               tile_centre(124 - (double)next_cut * PITCH + side, at - 1),
               y + 66, (Pen){.colour = MUTED});
    draw_text(325, y + 15, (Style){.colour = MUTED}, "a move on the %s",
              at < cut ? "left" : "right");
    word = after_inner_move(word, at);
    cut = next_cut;
  }
  draw_text(325, 251, (Style){.colour = MUTED}, "two survivors");
  figure_end();
}

static void figure_overhang(void) {
  Word word = word_of("1010000010");
  Span part = {0, 7};
  figure_begin("overhang", 380, 122);
  draw_flags(24, 45, word.is_long, word.count, NO_TILES);
  Span gap = middle_gap(&(Flags){word.is_long, word.count}, part);
  draw_tiles(24, 45, "", (Span){middle_of(part), middle_of(part) + 1});
  while (!word.is_long[gap.end]) gap.end++;
  bracket_above(24, 45, gap, BAD, "the whole gap");
  bracket_below(24, 45, part, INK, "the part, with its middle outlined");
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
  Word word = word_of("0100010011");
  size_t before[ROOM] = {0}, whole[ROOM] = {0};
  for (size_t at = 0; at < word.count; at++) {
    while (before[at] <= at && !word.is_long[at - before[at]]) before[at]++;
    for (size_t i = 0; i < before[at]; i++) whole[at - i] = before[at];
  }
  figure_begin("table", 500, 150);
  draw_text(20, 35, (Style){.colour = MUTED}, "flags");
  draw_flags(150, 20, word.is_long, word.count, NO_TILES);
  draw_numbers(80, "first pass →", before, word.count);
  draw_numbers(120, "second pass ←", whole, word.count);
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
