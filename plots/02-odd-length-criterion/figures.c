#include "01-run-compression/word_tiles.h"
#include "02-odd-length-criterion/criterion.h"

#include <stdio.h>

static const Style HEADING = {.bold = true};

static Span gap_of(Small word) {
  bool is_long[SMALL_LIMIT];
  Flags flags = flags_from_word(word, is_long);
  return middle_gap(&flags, (Span){0, word.length});
}

// A word, with a bracket under the gap through its middle.
static void draw_with_gap(double x, double y, Small word, Span move) {
  draw_word(x, y, word, move);
  Span gap = gap_of(word);
  size_t zeros = gap.end - gap.begin;
  if (zeros == 0) return;
  char label[32];
  snprintf(label, sizeof label, "gap %zu", zeros);
  bool blocks = gap_blocks(zeros, (Span){0, word.length});
  bracket_below(x, y, gap, blocks ? BAD : GOOD, label);
}

static void figure_guess(void) {
  const double columns[] = {20, 215, 445};
  figure_begin("guess", 630, 486);
  draw_text(20, 24, (Style){.colour = BAD, .bold = true}, "Lost");
  draw_text(445, 24, (Style){.colour = GOOD, .bold = true}, "Winnable");
  for (size_t column = 0; column < 3; column++)
    pointer_above(columns[column], 68, 2, "middle");
  size_t lost = 0, won = 0;
  for (uint64_t rank = 0; rank < boards_of_length(5); rank++) {
    Small word = small_by_rank(5, rank);
    if (word.bits >> 2 & 1) continue;
    size_t place = flag_search(word, NULL) ? 12 + won++ : lost++;
    size_t column = place / 6, row = place % 6;
    draw_with_gap(columns[column], 68 + 68 * (double)row, word, NO_TILES);
  }
  draw_line(412, 16, 412, 470, (Pen){.colour = FAINT});
  figure_end();
}

static void figure_wait(void) {
  figure_begin("wait", 540, 228);
  draw_text(20, 24, HEADING, "An end move first");
  draw_flag_game(20, 48, "10101", "1211");
  draw_text(290, 24, HEADING, "The first flag waits");
  draw_flag_game(290, 48, "10101", "321");
  figure_end();
}

// The first 1 at or after the middle, if it is inner. Failing that, the 1
// before the gap. Failing that too, 0.
static size_t move_beside_gap(Small word) {
  Span gap = gap_of(word);
  if (gap.end + 1 < word.length) return gap.end;
  return gap.begin > 0 ? gap.begin - 1 : 0;
}

static void draw_scores(double y, Small word) {
  Span gap = gap_of(word);
  size_t zeros = gap.end - gap.begin;
  bool blocked = gap_blocks(zeros, (Span){0, word.length});
  draw_text(345, y + 15, (Style){0}, "k = %zu, gap %zu", word.length / 2,
            zeros);
  draw_text(455, y + 15,
            (Style){.colour = blocked ? BAD : GOOD, .bold = true}, "%s",
            blocked ? "blocked" : "not blocked");
}

// Each word is centred under the last, so all their middles line up.
static void figure_race(const char *name, const char *start, int lines) {
  figure_begin(name, 570, 52 + 78 * lines);
  Small word = small_from_text(start);
  double x = 20, y = 62;
  draw_positions(x, y - 2, word.length);
  pointer_above(x, y - 18, word.length / 2, "middle");
  for (;;) {
    size_t at = move_beside_gap(word);
    draw_with_gap(x, y, word, at == 0 ? NO_TILES : move_span(word, at));
    draw_scores(y, word);
    if (at == 0) break;
    word = flag_move(word, at);
    x += PITCH;
    y += 78;
    pointer_above(x, y, word.length / 2, "");
  }
  figure_end();
}

int main(int argc, char **argv) {
  figures_init(argc, argv);
  figure_guess();
  figure_wait();
  figure_race("blocked", "110000111", 4);
  figure_race("safe", "110001011", 5);
  return 0;
}
