#include "06-ab-vs-ba/names.h"
#include "06-ab-vs-ba/rows.h"
#include "support/tiles.h"

#include <stdlib.h>

static const double LEVEL = 92; // from one level of a tree to the next

static const Style CAPTION = {CENTRE, MUTED, .size = 14};

// Letter `at` of a row stands in this place, since a plus sign takes one.
static size_t place_of(Row row, size_t at) {
  size_t place = at;
  for (size_t wall = 1; wall <= at; wall++) place += row.walls >> wall & 1;
  return place;
}

// Draws a row centred on x, and returns where its first tile begins.
static double draw_row(double x, double y, Row row) {
  size_t length = row.letters.length;
  if (length == 0) {
    draw_text(x, y + 15, CAPTION, "(empty)");
    return x;
  }
  double left = x - (tile_x(0, place_of(row, length - 1)) + TILE) / 2;
  for (size_t at = 0; at < length; at++) {
    size_t place = place_of(row, at);
    if (at > 0 && row.walls >> at & 1)
      draw_text(tile_centre(left, place - 1), y + 15,
                (Style){CENTRE, .size = 20}, "+");
    draw_letter(tile_x(left, place), y, small_letter(row.letters, at));
  }
  return left;
}

// Outlines the pair at `at`, on a row that begins at `left`.
static void outline_move(double left, double y, Row row, size_t at) {
  draw_tiles(tile_x(left, place_of(row, at)), y, "  ", (Span){0, 2});
}

static void draw_branch(double x, double y, double to, Player player) {
  Colour colour = player == ABEL ? INK_A : INK_B;
  double from = x + (to - x) / 4, middle = (from + to) / 2;
  draw_arrow(from, y + TILE + 6, to, y + LEVEL - 6,
             (Pen){colour, 2, false});
  Style style = {to < x ? RIGHT : LEFT, colour, 14, .bold = true};
  draw_text(middle + (to < x ? -18 : 18), y + 55, style, "%s",
            player_name(player));
}

static size_t count_moves(Row row, Player player) {
  size_t moves = 0;
  for (size_t at = 0; at < row.letters.length; at++)
    moves += row_can_delete(row, at, player);
  return moves;
}

// Every line of play in which the players take turns.
static void draw_play(double x, double y, double width, Row row,
                      Player mover) {
  draw_row(x, y, row);
  size_t moves = count_moves(row, mover);
  if (moves == 0) {
    draw_text(x, y + 48, CAPTION, "%s is stuck", player_name(mover));
    return;
  }
  double share = width / (double)moves, to = x - (width - share) / 2;
  for (size_t at = 0; at < row.letters.length; at++) {
    if (!row_can_delete(row, at, mover)) continue;
    draw_branch(x, y, to, mover);
    draw_play(to, y + LEVEL, share, row_delete(row, at), opponent(mover));
    to += share;
  }
}

static void figure_tree(void) {
  figure_begin("tree", 440, 270);
  draw_play(220, 16, 420, row_from_text("ABBAB"), ABEL);
  figure_end();
}

// A board, its value, and the one move that each player may have.
static void draw_atom(double x, const char *text) {
  Row row = row_from_text(text);
  Value value;
  if (!search_value(row.letters, NULL, &value)) die("%s: no value", text);
  draw_text(x, 22, (Style){CENTRE, .size = 17, .bold = true}, "value %s",
            value_name(value).text);
  draw_row(x, 44, row);
  for (size_t at = 0; at < row.letters.length; at++)
    for (Player player = ABEL; player <= BART; player++) {
      if (!row_can_delete(row, at, player)) continue;
      double to = player == ABEL ? x - 40 : x + 40;
      draw_branch(x, 44, to, player);
      draw_row(to, 44 + LEVEL, row_delete(row, at));
    }
}

static void figure_atoms(void) {
  figure_begin("atoms", 620, 182);
  draw_atom(60, "AA");
  draw_atom(210, "AB");
  draw_atom(340, "BA");
  draw_atom(520, "ABA");
  figure_end();
}

static void figure_cancel(void) {
  Row row = row_from_text("ABAB+BA");
  figure_begin("cancel", 440, 362);
  draw_play(220, 16, 400, row, ABEL);
  figure_end();
}

static void figure_twins(void) {
  Row row = row_from_text("AABB+BBAA");
  figure_begin("twins", 440, 246);
  outline_move(draw_row(220, 16, row), 16, row, 1);
  draw_branch(220, 16, 220, ABEL);
  row = row_delete(row, 1);
  outline_move(draw_row(220, 16 + LEVEL, row), 16 + LEVEL, row, 3);
  draw_branch(220, 16 + LEVEL, 220, BART);
  draw_row(220, 16 + 2 * LEVEL, row_delete(row, 3));
  figure_end();
}

// A row, with the bits that store each of its letters.
static double draw_bits(double x, double y, Row row) {
  const Style bit = {CENTRE, .mono = true};
  double left = draw_row(x, y, row);
  for (size_t at = 0; at < row.letters.length; at++) {
    double centre = tile_centre(left, place_of(row, at));
    draw_text(centre, y - 16, CAPTION, "%zu", at);
    draw_text(centre, y + 50, bit, "%d", small_letter(row.letters, at));
    draw_text(centre, y + 74, bit, "%d", (int)(row.walls >> at & 1));
  }
  return left;
}

static void figure_walls(void) {
  const Style label = {RIGHT, MUTED, .size = 14};
  Row row = row_from_text("A+ABB");
  figure_begin("walls", 530, 136);
  draw_text(80, 24, label, "bit");
  draw_text(80, 90, label, "letters");
  draw_text(80, 114, label, "walls");
  outline_move(draw_bits(200, 40, row), 40, row, 1);
  draw_arrow(320, 55, 380, 55, (Pen){INK_A, 2, false});
  draw_text(350, 38, (Style){CENTRE, INK_A, 14, .bold = true}, "Abel");
  draw_bits(450, 40, row_delete(row, 1));
  figure_end();
}

// Who wins the shortest plain row of this value, as the search finds it.
static void draw_outcome(double x, double y, Value value) {
  Row row = row_from_text(value.star ? "ABA" : "");
  for (int64_t point = 0; point < llabs(value.score); point++)
    row = row_with(row, small_from_text(value.score > 0 ? "AB" : "BA"));
  bool abel = search_wins(row, ABEL, NULL);
  const char *outcome = abel ? "starter wins" : "starter loses";
  Colour fill = PAPER, edge = MUTED;
  if (abel != search_wins(row, BART, NULL)) {
    outcome = abel ? "Abel wins" : "Bart wins";
    fill = abel ? FILL_A : FILL_B;
    edge = abel ? INK_A : INK_B;
  }
  draw_box(x, y, 104, 56, fill, (Pen){edge, 1, false});
  draw_text(x + 52, y + 18, (Style){.align = CENTRE, .mono = true}, "%s",
            value_name(value).text);
  draw_text(x + 52, y + 39, (Style){CENTRE, .size = 14, .bold = true}, "%s",
            outcome);
}

static void figure_outcomes(void) {
  figure_begin("outcomes", 650, 176);
  for (int score = -2; score <= 2; score++) {
    double x = 88 + 110 * (score + 2);
    draw_text(x + 52, 24, CAPTION, "score %d", score);
    draw_outcome(x, 40, (Value){score, false});
    draw_outcome(x, 102, (Value){score, true});
  }
  draw_text(46, 68, CAPTION, "star off");
  draw_text(46, 130, CAPTION, "star on");
  figure_end();
}

// A board, its cancelling row, and a plain row of the same value.
static void figure_standing_in(void) {
  Row row = row_from_text("ABAB+BA+ABA+AB+ABA");
  figure_begin("standing-in", 632, 124);
  double left = draw_row(316, 46, row);
  bracket_above(left, 46, (Span){0, place_of(row, 8) + 1}, INK,
                "zero, since ABAB has the value 1*");
  bracket_below(left, 46, (Span){place_of(row, 4), place_of(row, 13) + 1},
                INK, "zero, since it is plain with score 0 and two stars");
  figure_end();
}

int main(int argc, char **argv) {
  figures_init(argc, argv);
  figure_tree();
  figure_walls();
  figure_atoms();
  figure_outcomes();
  figure_cancel();
  figure_twins();
  figure_standing_in();
  return 0;
}
