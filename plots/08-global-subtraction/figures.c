#include "06-ab-vs-ba/names.h"
#include "08-global-subtraction/subtraction.h"
#include "support/run_tiles.h"

#include <stdio.h>

static const char TRAP[] = "BAAABBA";
static const Style NOTE = {.colour = MUTED, .size = 14};

// Names the owner of the pair at each of some boundaries, counted from 0.
// If `moves`, it also outlines those pairs, which are about to go.
static void draw_pairs(double x, double y, const Runs *runs,
                       Span boundaries, bool moves) {
  for (size_t run = 0, end = 0; run < boundaries.end; run++) {
    end += runs->lengths[run];
    if (run < boundaries.begin) continue;
    Player owner = run_letter(runs, run) == A ? ABEL : BART;
    if (moves) draw_tiles(tile_x(x, end - 1), y, "  ", (Span){0, 2});
    bracket_below(x, y, (Span){end - 1, end + 1},
                  owner == ABEL ? INK_A : INK_B, player_name(owner));
  }
}

// What the search says of the board.
static void draw_verdict(double x, double y, const Runs *runs) {
  Small board = small_from_runs(runs);
  Value value;
  if (!search_value(board, NULL, &value)) die("a board has no value");
  bool wins = search_wins(row_with((Row){0}, board), ABEL, NULL);
  draw_text(x, y + TILE / 2.0, (Style){.bold = true},
            "value %s: Abel, starting, %s", value_name(value).text,
            wins ? "wins" : "loses");
}

static void figure_boundaries(void) {
  Runs runs = runs_spelling(TRAP);
  figure_begin("boundaries", 290, 112);
  draw_positions(30, 32, small_from_runs(&runs).length);
  draw_runs(30, 32, &runs, NO_TILES);
  draw_pairs(30, 32, &runs, (Span){0, runs.count - 1}, false);
  figure_end();
  runs_free(&runs);
}

static void figure_local(void) {
  Runs runs = runs_spelling(TRAP);
  figure_begin("local", 640, 200);
  draw_text(20, 35, NOTE, "the board");
  draw_runs(140, 20, &runs, NO_TILES);
  draw_verdict(395, 20, &runs);
  draw_text(20, 85, NOTE, "one move each");
  draw_runs(140, 70, &runs, NO_TILES);
  draw_pairs(140, 70, &runs, (Span){0, 2}, true);
  subtract_locally(&runs, 1);
  draw_text(20, 165, NOTE, "what is left");
  draw_runs(140, 150, &runs, NO_TILES);
  draw_verdict(395, 150, &runs);
  figure_end();
  runs_free(&runs);
}

// An arrow into one end of a run, from the player who bites there.
static void draw_bite(double x, double y, int way, Player player) {
  Colour colour = player == ABEL ? INK_A : INK_B;
  draw_arrow(x, y - 10, x + 28 * way, y - 10, (Pen){colour, 2, false});
  draw_text(x, y - 27, (Style){way > 0 ? LEFT : RIGHT, colour, .size = 14},
            "%s", player_name(player));
}

// One run, set apart, with the letters that the deleted pairs take from
// it. Under an inner run, it says whether both players had a bite.
static void draw_fight(double x, double y, const Runs *runs, size_t run,
                       size_t deleted_pairs) {
  Letter letter = run_letter(runs, run);
  size_t length = runs->lengths[run];
  bool left = run > 0 && run <= deleted_pairs, right = run < deleted_pairs;
  for (size_t at = 0; at < length; at++)
    draw_letter(tile_x(x, at), y, letter);
  if (left) draw_tiles(x, y, " ", (Span){0, 1});
  if (left) draw_bite(x, y, 1, letter == A ? BART : ABEL);
  double last = tile_x(x, length - 1);
  if (right) draw_tiles(last, y, " ", (Span){0, 1});
  if (right) draw_bite(last + TILE, y, -1, letter == A ? ABEL : BART);
  Span all = {0, length};
  if (run == 0 || run + 1 == runs->count)
    bracket_below(x, y, all, MUTED, "no fight");
  else if (left == right) bracket_below(x, y, all, INK, "level");
  else bracket_below(x, y, all, INK_A, "Abel is ahead");
}

static void draw_fights(double y, const char *name, const Runs *runs,
                        size_t deleted_pairs) {
  draw_text(20, y + TILE / 2.0, (Style){.bold = true}, "%s", name);
  double x = 110;
  for (size_t run = 0; run < runs->count; run++) {
    draw_fight(x, y, runs, run, deleted_pairs);
    x = tile_x(x, runs->lengths[run]) + 46;
  }
}

static void figure_fights(void) {
  Runs runs = runs_spelling(TRAP);
  figure_begin("fights", 510, 254);
  draw_fights(50, "local", &runs, 2);
  draw_line(20, 127, 490, 127, (Pen){.colour = FAINT});
  draw_fights(175, "global", &runs, runs.count - 1);
  figure_end();
  runs_free(&runs);
}

static void name_runs(double x, double y, const Runs *runs) {
  for (size_t run = 0, at = 0; run < runs->count; run++) {
    char name[32];
    size_t length = runs->lengths[run];
    snprintf(name, sizeof name, "%c%zu", letter_name(run_letter(runs, run)),
             length);
    bracket_above(x, y, (Span){at, at + length}, MUTED, name);
    at += length;
  }
}

static void figure_global(void) {
  Runs runs = runs_spelling("AAABBBBAABBB");
  figure_begin("global", 560, 262);
  draw_text(20, 60, NOTE, "the board");
  draw_runs(140, 45, &runs, NO_TILES);
  name_runs(140, 45, &runs);
  draw_text(20, 110, NOTE, "every pair goes");
  draw_runs(140, 95, &runs, NO_TILES);
  draw_pairs(140, 95, &runs, (Span){0, runs.count - 1}, true);
  int balance = subtract_globally(&runs);
  draw_text(20, 227, NOTE, "what is left");
  draw_runs(140, 212, &runs, NO_TILES);
  name_runs(140, 212, &runs);
  draw_text(360, 227, (Style){.bold = true}, "and %+d to the score",
            balance);
  figure_end();
  runs_free(&runs);
}

int main(int argc, char **argv) {
  figures_init(argc, argv);
  figure_boundaries();
  figure_local();
  figure_fights();
  figure_global();
  return 0;
}
