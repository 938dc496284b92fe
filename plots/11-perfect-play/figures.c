#include "10-records/marks.h"
#include "11-perfect-play/perfect.h"
#include "support/tiles.h"

static const char *outcome_of(Row row) {
  bool abel = search_wins(row, ABEL, NULL);
  bool bart = search_wins(row, BART, NULL);
  if (abel && bart) return "whoever starts wins";
  if (abel) return "Abel always wins";
  return bart ? "Bart always wins" : "whoever starts loses";
}

static void figure_rows(void) {
  static const char *const lefts[] = {"AAABB", "ABAAB", "AAAAB"};
  const char *right = "BAAABBA";
  figure_begin("rows", 640, 250);
  Style note = {CENTRE, MUTED, 13, .bold = false};
  for (int i = 0; i < 3; i++) {
    double y = 16 + 78 * i;
    Row left = row_with((Row){0}, small_from_text(lefts[i]));
    draw_tiles(16, y, lefts[i], NO_TILES);
    draw_tiles(212, y, right, NO_TILES);
    draw_text(97, y + 44, note, "alone, %s", outcome_of(left));
    draw_text(326, y + 44, note, "alone, %s",
              outcome_of(row_with((Row){0}, small_from_text(right))));
    draw_text(466, y + 15, (Style){.bold = true}, "%s",
              outcome_of(row_with(left, small_from_text(right))));
  }
  figure_end();
}

// One whole game, with perfect_move playing both sides.
static void figure_game(void) {
  figure_begin("game", 680, 604);
  Small small = small_from_text(EXAMPLE);
  for (int turn = 0;; turn++) {
    Player mover = turn % 2 == 0 ? ABEL : BART;
    int line = turn / 2;
    double top = 20 + 150 * line;
    Spelling spelling = spell_small(small);
    Trail trail = {spelling.text, 24 + 346 * (turn % 2), top + 80, 17, 15};
    Board board = small_as_board(&small);
    bool wins[SMALL_LIMIT];
    size_t at = perfect_move(&board, mover, wins);
    ValueName value = value_name(records_value(&board));
    Style style = {.size = 14, .bold = true};
    if (at < small.length) {
      shade_move(trail, at);
      style.colour = move_style(trail, at).colour;
    }
    draw_lettered(trail, top + 111);
    if (at == small.length) {
      draw_text(trail.x, top, style, "%d. From %s, %s has no move",
                turn + 1, value.text, player_name(mover));
      break;
    }
    draw_text(trail.x, top, style, "%d. From %s, %s makes a %s move",
              turn + 1, value.text, player_name(mover),
              move_kind(trail, at));
    small = small_delete(small, at, 2);
  }
  figure_end();
}

// A board beside what a global subtraction leaves of it, with a peak
// shaded in each; or with none, for a peak at NO_PEAK.
enum { NO_PEAK = SMALL_LIMIT };

static void draw_dug(const char *letters, const size_t peaks[2],
                     double top) {
  Spelling left = subtracted(letters);
  Trail trails[] = {{letters, 28, top + 92, 18, 17},
                    {left.text, 490, top + 92, 18, 17}};
  for (int i = 0; i < 2; i++) {
    if (peaks[i] != NO_PEAK) {
      shade_move(trails[i], peaks[i]);
      label_point(trails[i], peaks[i] + 1, 14,
                  move_style(trails[i], peaks[i]).colour,
                  move_kind(trails[i], peaks[i]));
    }
    draw_lettered(trails[i], top + 126);
    draw_text(trails[i].x, top, (Style){.size = 14, .bold = true},
              "score %d", (int)value_of(trails[i].letters).score);
  }
  draw_arrow(368, top + 74, 452, top + 74, (Pen){0});
  draw_text(410, top + 56, CAPTION, "subtract");
}

static void figure_square(void) {
  static const size_t peaks[] = {12, 5}, none[] = {NO_PEAK, NO_PEAK};
  figure_begin("square", 680, 366);
  draw_dug(EXAMPLE, peaks, 20);
  draw_dug(without_pair(EXAMPLE, peaks[0]).text, none, 220);
  for (int i = 0; i < 2; i++) {
    double x = i == 0 ? 262 : 598;
    draw_arrow(x, 164, x, 208, (Pen){0});
    draw_text(x - 12, 184, (Style){RIGHT, INK, 14, .bold = false},
              "Abel moves");
  }
  figure_end();
}

static void figure_vanished(void) {
  static const size_t peaks[] = {2, 1};
  figure_begin("vanished", 680, 196);
  draw_box(82, 56, 72, 99, FAINT, (Pen){.colour = NO_COLOUR});
  draw_text(118, 66, (Style){CENTRE, INK, 12, .bold = false}, "vanish");
  draw_dug("AAABBAABBBAA", peaks, 20);
  // The free pair's two letters, before and after the subtraction.
  static const double rings[] = {55, 181, 517, 535};
  for (int i = 0; i < 4; i++)
    draw_circle(rings[i], 146, 8.5, NO_COLOUR, (Pen){MUTED, 1.2, false});
  draw_path(NO_COLOUR, (Pen){MUTED, 1.5, false}, "M48 157v6h104v-6");
  draw_text(100, 177, CAPTION, "a double zigzag");
  figure_end();
}

static void figure_lone(void) {
  static const struct {
    const char *heading, *letters;
  } cases[] = {{"the same fence again", "BBABAAA"},
               {"the other fence", "BBAAAAB"},
               {"no touch, rarer letter", "BBAAABA"},
               {"no touch, other letter", "AABBBAA"}};
  figure_begin("lone", 680, 200);
  for (int i = 0; i < 4; i++) {
    Trail trail = {cases[i].letters, 32 + 168 * i, 88, 15, 20};
    draw_text(trail_middle(trail), 18, HEADING, "%s", cases[i].heading);
    shade_turn(trail, 1, FAINT);
    draw_race(trail, FROM_LEFT, 2, 2);
    draw_trail_letters(trail, 152);
    draw_text(trail_middle(trail), 178, HEADING,
              is_costly(trail, 1) ? "lone from the left"
                                  : "not lone from the left");
  }
  figure_end();
}

static void figure_moves(void) {
  figure_begin("moves", 620, 236);
  Trail trail = {EXAMPLE, 48, 146, 32, 28};
  for (int height = -1; height <= 4; height++)
    draw_height(trail, height, (Pen){FAINT, 1, false});
  for (size_t at = 0; at < trail_length(trail); at++) {
    if (!has_pair(trail, at)) continue;
    shade_move(trail, at);
    label_point(trail, at + 1, trail.letters[at] == 'A' ? 15 : -15,
                move_style(trail, at).colour, move_kind(trail, at));
  }
  draw_trail(trail);
  draw_trail_letters(trail, 216);
  figure_end();
}

// Race 2, and the step that sets record 3.
static void figure_new_record(void) {
  static const struct {
    const char *heading, *letters, *caption;
  } cases[] = {
      {"from a later touch", "AABBBBAAAAA",
       "race 2 has had its second touch"},
      {"from the first touch", "ABBAAAA", "no turn there, so no pair"}};
  figure_begin("new-record", 620, 224);
  for (int i = 0; i < 2; i++) {
    Trail trail = {cases[i].letters, 40 + 360 * i, 108, 22, 20};
    uint64_t records =
        records_from(small_from_text(trail.letters), FROM_LEFT);
    for (int t = 1; t < 3; t++) records &= records - 1;
    size_t third = lowest_one(records);
    draw_text(trail_middle(trail), 18, HEADING, "%s", cases[i].heading);
    highlight(trail, (uint64_t)1 << third);
    draw_race(trail, FROM_LEFT, 2, 2);
    draw_text(trail_x(trail, (double)third) - 2, trail_y(trail, 3),
              (Style){RIGHT, INK, 14, .bold = false}, "record 3");
    draw_trail_letters(trail, 174);
    draw_text(trail_middle(trail), 202, CAPTION, "%s", cases[i].caption);
  }
  figure_end();
}

static double node_x(double x, Value value) {
  return x + 44 * (double)value.score;
}

static double node_y(Value value) { return value.star ? 66 : 126; }

static void draw_values(double x) {
  for (int64_t score = -2; score <= 2; score++)
    for (int star = 0; star <= 1; star++) {
      Value value = {score, star};
      bool goal = !value_wins(value, BART);
      draw_circle(node_x(x, value), node_y(value), 14,
                  goal ? FILL_GOOD : PAPER,
                  (Pen){goal ? GOOD : MUTED, goal ? 2.5 : 1, false});
      draw_text(node_x(x, value), node_y(value), CAPTION, "%s",
                value_name(value).text);
    }
}

static void draw_move(double x, Value from, bool costly, Pen pen) {
  Value to = value_after(from, ABEL, costly);
  double dx = costly ? -16 : 0, dy = costly ? 0 : from.star ? 17 : -17;
  double aside = costly ? 0 : from.star ? -4 : 4;
  draw_arrow(node_x(x, from) + dx + aside, node_y(from) + dy,
             node_x(x, to) - dx + aside, node_y(to) - dy, pen);
}

// The costly moves that throw away a win, all of them from a star.
static void draw_blunders(double x) {
  for (Value value = {0, true}; value.score <= 2; value.score++)
    if (value_wins(value_after(value, ABEL, true), BART))
      draw_move(x, value, true, (Pen){BAD, 1.5, false});
  draw_text(x, 188, (Style){CENTRE, BAD, 14, .bold = false},
            "two costly moves (←) lose");
}

static void figure_induction(void) {
  static const char *const headings[] = {
      "1. star on, score ≥ 0", "2. star off, score > 0", "3. all the rest"};
  static const char *const captions[] = {"a free move wins",
                                         "any move wins", "no move wins"};
  figure_begin("induction", 680, 206);
  for (int panel = 0; panel < 3; panel++) {
    double x = 113 + 227 * panel;
    draw_text(x, 22, HEADING, "%s", headings[panel]);
    draw_text(x, 168, CAPTION, "%s", captions[panel]);
    draw_values(x);
    for (int i = 0; i < 10; i++) {
      Value value = {i / 2 - 2, i % 2};
      if (panel != (!value_wins(value, ABEL) ? 2 : !value.star)) continue;
      draw_move(x, value, false, (Pen){0});
      if (panel > 0 && value.score > -2)
        draw_move(x, value, true, (Pen){0});
    }
    if (panel == 0) draw_blunders(x);
    else draw_line(x - 113, 12, x - 113, 194, GROUND);
  }
  figure_end();
}

int main(int argc, char **argv) {
  figures_init(argc, argv);
  figure_game();
  figure_square();
  figure_vanished();
  figure_rows();
  figure_induction();
  figure_lone();
  figure_moves();
  figure_new_record();
  return 0;
}
