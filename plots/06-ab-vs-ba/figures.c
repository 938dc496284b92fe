#include "06-ab-vs-ba/names.h"
#include "support/tiles.h"

enum { LEVEL = 92 }; // from one level of a tree to the next

static const Style CAPTION = {CENTRE, MUTED, .size = 14};

// "AB+BA" is a row of two boards.
static Row row_spelling(const char *text) {
  Row row = {0};
  for (; *text; text++) {
    if (*text == '+') row.walls |= (uint64_t)1 << row.letters.length;
    else
      row.letters.bits |= (uint64_t)(*text == 'B') << row.letters.length++;
  }
  return row;
}

// Draws a row centred on x, with a plus sign at each wall.
static void draw_row(double x, double y, Row row) {
  size_t length = row.letters.length;
  uint64_t walls = row.walls & low_bits(length) & ~(uint64_t)1;
  size_t places = length;
  for (size_t at = 0; at < length; at++) places += walls >> at & 1;
  double left = x - ((double)places * PITCH - (PITCH - TILE)) / 2;
  if (length == 0) draw_text(x, y + 15, CAPTION, "(empty)");
  for (size_t at = 0, place = 0; at < length; at++) {
    if (walls >> at & 1)
      draw_text(tile_centre(left, place++), y + 15,
                (Style){CENTRE, .size = 20}, "+");
    draw_letter(tile_x(left, place++), y, small_letter(row.letters, at));
  }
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
  draw_play(220, 16, 420, row_spelling("ABBAB"), ABEL);
  figure_end();
}

// A board, its value, and the one move that each player may have.
static void draw_atom(double x, const char *text) {
  Row row = row_spelling(text);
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
  Row row = row_spelling("ABAB+BA");
  figure_begin("cancel", 440, 362);
  draw_play(220, 16, 400, row, ABEL);
  figure_end();
}

static void figure_twins(void) {
  Row row = row_spelling("AABB+BBAA");
  figure_begin("twins", 440, 246);
  draw_row(220, 16, row);
  draw_branch(220, 16, 220, ABEL);
  row = row_delete(row, 1);
  draw_row(220, 16 + LEVEL, row);
  draw_branch(220, 16 + LEVEL, 220, BART);
  draw_row(220, 16 + 2 * LEVEL, row_delete(row, 3));
  figure_end();
}

int main(int argc, char **argv) {
  figures_init(argc, argv);
  figure_tree();
  figure_atoms();
  figure_cancel();
  figure_twins();
  return 0;
}
