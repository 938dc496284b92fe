#include "10-records/marks.h"
#include "13-counting/counting.h"

#include <string.h>

// The board that the chapter cuts, and where.
#define LONG_BOARD "BAABBBAAAAAAABBBAB"
enum { CUT_RECORD = 2 };

#define NOTE ((Style){CENTRE, INK, 13, .bold = false})
#define GUIDE ((Pen){MUTED, 1.2, false})

// Bit `at` is 1 if the letter at `at` is a B that sets a record.
static uint64_t b_records_from(const char *letters, End end) {
  Small small = small_from_text(letters);
  return records_from(small, end) & small.bits;
}

static int count_records(const char *letters, End end) {
  return b_records(small_from_text(letters), end);
}

// The position of the r-th right record.
static size_t right_record(const char *letters, int r) {
  uint64_t records = b_records_from(letters, FROM_RIGHT);
  for (int k = count_records(letters, FROM_RIGHT); k > r; k--)
    records &= records - 1;
  return lowest_one(records);
}

// The lettered walk, with broad strokes on its left and right records.
static void draw_records(Trail trail, double letters_y) {
  highlight(trail, b_records_from(trail.letters, FROM_LEFT) |
                       b_records_from(trail.letters, FROM_RIGHT));
  draw_lettered(trail, letters_y);
}

static void draw_p_and_q(Trail trail, double y) {
  draw_text(trail_middle(trail), y, CAPTION, "P = %d, Q = %d",
            count_records(trail.letters, FROM_LEFT),
            count_records(trail.letters, FROM_RIGHT));
}

static void draw_cut_at(Trail trail, size_t cut, double top,
                        double bottom) {
  double x = trail_x(trail, (double)cut);
  draw_line(x, top, x, bottom, (Pen){INK, 1.5, true});
  draw_text(x, top - 10, NOTE, "cut");
}

static void figure_one_end(void) {
  static const char *const boards[] = {"BAAABBA", "BAAABBAB", "ABBBAAA",
                                       "ABBBAAAB"};
  figure_begin("one-end", 600, 350);
  for (int i = 0; i < 4; i++) {
    double top = i < 2 ? 0 : 160;
    Trail trail = {boards[i], 40 + 330 * (i % 2), top + 70, 24, 22};
    double letters_y = top + (i < 2 ? 114 : 136);
    draw_records(trail, letters_y);
    draw_p_and_q(trail, letters_y + 26);
    if (i % 2 == 1) continue;
    draw_arrow(250, trail.y, 330, trail.y, GUIDE);
    draw_text(290, trail.y - 16, NOTE, "add a B");
  }
  figure_end();
}

// Numbers the records from one end, beside their steps.
static void number_records(Trail trail, End end) {
  uint64_t records = b_records_from(trail.letters, end);
  size_t length = trail_length(trail);
  int side = end == FROM_LEFT ? -1 : 1, number = 0;
  for (size_t step = 0; step < length; step++) {
    size_t at = read_at(length, end, step);
    if (records >> at & 1)
      draw_text(trail_x(trail, (double)at + 0.5) + 5 * side,
                trail_y(trail, trail_height(trail, at) - 0.5) - 21 * side,
                HEADING, "%d", ++number);
  }
}

static Trail draw_long_board(void) {
  Trail trail = {LONG_BOARD, 50, 180, 32, 26};
  draw_level(trail, 0, GROUND, "0");
  draw_level(trail, trail_height(trail, trail_length(trail)), GROUND, "H");
  draw_records(trail, 262);
  number_records(trail, FROM_LEFT);
  number_records(trail, FROM_RIGHT);
  return trail;
}

static void figure_order(void) {
  figure_begin("order", 660, 284);
  Trail trail = draw_long_board();
  draw_text(trail_x(trail, 2.8), trail_y(trail, -1.8), CAPTION,
            "left records");
  draw_text(trail_x(trail, 16.3), trail_y(trail, 5), CAPTION,
            "right records");
  figure_end();
}

static void figure_too_late(void) {
  enum { U = 3, D = 10, S = 4, T = 2 };
  figure_begin("too-late", 680, 290);
  for (End end = FROM_LEFT; end <= FROM_RIGHT; end++) {
    Trail trail = {"AAABBBBBBBAAAAA", 44 + 334 * end, 130, 16.5, 20};
    bool left = end == FROM_LEFT;
    int t = left ? S : T;
    draw_text(trail_middle(trail), 20, HEADING, "race %d from the %s", t,
              left ? "left" : "right");
    draw_race(trail, end, t, 0);
    draw_badge(trail, U, PAPER, "U");
    draw_badge(trail, D, PAPER, "D");
    draw_trail_letters(trail, 238);
    draw_text(trail_middle(trail), 268, CAPTION,
              left ? "For D to win, U must lie between the fences."
                   : "For U to win, D would have to. It doesn’t.");
  }
  figure_end();
}

static void figure_cut(void) {
  figure_begin("cut", 660, 324);
  Trail trail = draw_long_board();
  size_t cut = right_record(LONG_BOARD, CUT_RECORD);
  double middle = (double)cut / 2;
  double tail_middle = middle + (double)trail_length(trail) / 2;
  draw_cut_at(trail, cut, 28, 312);
  draw_text(trail_x(trail, middle), 288, HEADING, "front");
  draw_text(trail_x(trail, middle), 308, NOTE, "%d left records",
            count_records(LONG_BOARD, FROM_LEFT));
  draw_text(trail_x(trail, tail_middle), 288, HEADING, "tail");
  draw_text(trail_x(trail, tail_middle), 308, NOTE, "%d right records",
            count_records(&LONG_BOARD[cut], FROM_RIGHT));
  figure_end();
}

static void figure_glue(void) {
  static const char *const fronts[] = {"BABAAA", "BAAABA", "BAAAAB"};
  static const char *const tails[] = {"BBABAB", "BBBAAB"};
  figure_begin("glue", 660, 350);
  for (int row = 0; row < 2; row++)
    for (int column = 0; column < 3; column++) {
      char board[SMALL_LIMIT + 1];
      snprintf(board, sizeof board, "%s%s", fronts[column], tails[row]);
      Trail trail = {board, 18 + 218 * column, 94 + 170 * row, 15.5, 18};
      draw_records(trail, trail.y + 36);
      draw_cut_at(trail, strlen(fronts[column]), trail.y - 64,
                  trail.y + 46);
      draw_p_and_q(trail, trail.y + 62);
    }
  figure_end();
}

// Each board above, and below it the same without its front's last letter.
static void figure_pascal(void) {
  static const char *const boards[] = {"AAABB", "AABAB", "ABAAB"};
  figure_begin("pascal", 660, 344);
  for (int column = 0; column < 3; column++) {
    const char *board = boards[column];
    size_t cut = right_record(board, 1);
    Spelling shorter =
        spell_small(small_delete(small_from_text(board), cut - 1, 1));
    Trail above = {board, 50 + 218 * column, 100, 24, 20};
    Trail below = {shorter.text, above.x + above.across, 286, 24, 20};
    draw_records(above, 120);
    draw_cut_at(above, cut, 30, 130);
    draw_records(below, 306);
    draw_cut_at(below, cut - 1, 216, 316);
    double x = trail_x(above, (double)cut - 0.5);
    draw_arrow(x, 134, x, 190, GUIDE);
    draw_text(x - 10, 162, (Style){RIGHT, INK, 14, .bold = false},
              "take out this %c", board[cut - 1]);
    draw_text(trail_middle(below), 331, CAPTION, "one %c fewer",
              board[cut - 1]);
  }
  figure_end();
}

// ---- The grid of the boards of score 0

enum { SWING_LETTERS = 9 };
#define CELL 50
#define ROW 40

static double cell_x(int a) { return 110 + CELL * a; }
static double cell_y(int b) { return 62 + ROW * b; }

// The entries for the longest boards stand in boxes, with their signs, and
// arrows come to them from the entries that they are the sum of.
static void draw_entry(int a, int b, uint64_t boards) {
  double x = cell_x(a), y = cell_y(b);
  Style style = {CENTRE, a + b < SWING_LETTERS - 1 ? MUTED : INK, 15,
                 .bold = a + b == SWING_LETTERS};
  const char *sign = "";
  if (a + b == SWING_LETTERS) {
    sign = b % 2 == 1 ? "+" : "−";
    draw_box(x - 19, y - 11, 38, 22, PAPER, GUIDE);
    draw_arrow(x - CELL + 12, y, x - 21, y, GUIDE);
    if (b > 0) draw_arrow(x, y - ROW + 10, x, y - 13, GUIDE);
  }
  draw_text(x, y, style, "%s%" PRIu64, sign, boards);
}

static void figure_swing(void) {
  static Pieces pieces;
  enum { LAST = SWING_LETTERS / 2 };
  count_pieces(&pieces, SWING_LETTERS);
  figure_begin("swing", 610, 280);
  draw_text(cell_x(-1), 24, HEADING, "a =");
  for (int a = 0; a <= SWING_LETTERS; a++)
    draw_text(cell_x(a), 24, HEADING, "%d", a);
  draw_line(30, 40, cell_x(SWING_LETTERS) + 20, 40, GROUND);
  for (int b = 0; b <= LAST; b++) {
    draw_text(cell_x(-1), cell_y(b), HEADING, "b = %d", b);
    for (int a = b; a + b <= SWING_LETTERS; a++)
      draw_entry(a, b, count_with_score(&pieces, a + b, b, 0));
  }
  draw_text(cell_x(LAST), cell_y(LAST) + 36, CAPTION, "used only once");
  draw_arrow(cell_x(LAST), cell_y(LAST) + 26, cell_x(LAST),
             cell_y(LAST) + 11, GUIDE);
  figure_end();
}

int main(int argc, char **argv) {
  figures_init(argc, argv);
  figure_one_end();
  figure_order();
  figure_too_late();
  figure_cut();
  figure_glue();
  figure_pascal();
  figure_swing();
  return 0;
}
