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
    Row left = row_with((Row){0}, spell(lefts[i]));
    draw_tiles(16, y, lefts[i], NO_TILES);
    draw_tiles(212, y, right, NO_TILES);
    draw_text(97, y + 44, note, "alone, %s", outcome_of(left));
    draw_text(326, y + 44, note, "alone, %s",
              outcome_of(row_with((Row){0}, spell(right))));
    draw_text(466, y + 15, (Style){.bold = true}, "%s",
              outcome_of(row_with(left, spell(right))));
  }
  figure_end();
}

static bool is_costly(Trail trail, size_t at) {
  Small small = spell(trail.letters);
  Board board = small_as_board(&small);
  bool costly[SMALL_LIMIT];
  find_costly_moves(&board, costly);
  return costly[at];
}

static void label_turn(Trail trail, size_t at) {
  bool costly = is_costly(trail, at);
  label_point(trail, at + 1, trail.letters[at] == 'A' ? 15 : -15,
              costly ? BAD : GOOD, costly ? "costly" : "free");
}

static void figure_lone(void) {
  static const struct {
    const char *heading, *letters;
  } cases[] = {{"the same fence again", "BBABAAA"},
               {"the other fence", "BBAAAAB"},
               {"no touch, rarer letter", "BBAAABA"},
               {"no touch, other letter", "AABBBAA"}};
  figure_begin("lone", 680, 186);
  for (int i = 0; i < 4; i++) {
    Trail trail = {cases[i].letters, 30 + 168 * i, 88, 18, 20};
    bool costly = is_costly(trail, 1);
    draw_text(trail_middle(trail) - 6, 18, HEADING, "%s", cases[i].heading);
    shade_turn(trail, 1, costly ? FILL_BAD : FILL_GOOD);
    draw_race(trail, FROM_LEFT, 2, 2);
    draw_text(trail_middle(trail) - 6, 164,
              (Style){CENTRE, costly ? BAD : GOOD, 14, .bold = true},
              costly ? "lone: costly" : "not lone: free");
  }
  figure_end();
}

static void figure_moves(void) {
  figure_begin("moves", 560, 235);
  Trail trail = {EXAMPLE, 50, 120, 36, 28};
  draw_level(trail, 0, GROUND, "0");
  for (size_t at = 0; at + 1 < trail_length(trail); at++) {
    if (trail.letters[at] == trail.letters[at + 1]) continue;
    shade_turn(trail, at, is_costly(trail, at) ? FILL_BAD : FILL_GOOD);
    label_turn(trail, at);
  }
  draw_trail(trail);
  draw_trail_letters(trail, 216);
  figure_end();
}

static void figure_no_peak(void) {
  figure_begin("no-peak", 370, 144);
  Trail trail = {"BBAAA", 40, 50, 24, 24};
  draw_counts(trail);
  draw_trail_letters(trail, 124);
  figure_end();
}

// The walk, with B's records highlighted and a ring on each idle B.
static void draw_idle(Trail trail) {
  Small small = spell(trail.letters);
  uint64_t records =
      records_from(small, FROM_LEFT) | records_from(small, FROM_RIGHT);
  highlight(trail, records & small.bits);
  draw_trail(trail);
  for (size_t at = 0; at < small.length; at++) {
    if ((small.bits & ~records) >> at & 1)
      draw_circle(trail_x(trail, (double)at + 0.5),
                  trail_y(trail, trail_height(trail, at) - 0.5), 4.5, PAPER,
                  (Pen){0});
    if (trail.letters[at] == 'A' && trail.letters[at + 1] == 'B')
      label_turn(trail, at);
  }
}

static void figure_end_runs(void) {
  figure_begin("end-runs", 420, 172);
  Trail trail = {"BBAAAAABB", 100, 108, 24, 24};
  draw_level(trail, 1, GROUND, "H");
  draw_level(trail, 0, GROUND, "0");
  draw_idle(trail);
  figure_end();
}

static void figure_left_run(void) {
  Trail trails[] = {{"BAAABBBBBAAAA", 44, 136, 20, 24},
                    {"AABBBABBBAAAA", 386, 136, 20, 24}};
  static const char *const headings[] = {
      "2p idle letters, then records", "a pause on the way is a free peak"};
  figure_begin("left-run", 680, 228);
  for (int i = 0; i < 2; i++) {
    draw_text(trail_middle(trails[i]), 22, HEADING, "%s", headings[i]);
    draw_level(trails[i], 2, FENCE, "p");
    draw_level(trails[i], 0, GROUND, "0");
    draw_level(trails[i], -2, FENCE, "−p");
    draw_idle(trails[i]);
  }
  figure_end();
}

static void figure_right_run(void) {
  Trail trails[] = {{"AAAAABBBBBBAA", 62, 186, 18, 24},
                    {"AAAAABBBBBBAAAB", 392, 186, 18, 24}};
  static const char *const headings[] = {"no peak after the valley",
                                         "another costly peak after it"};
  figure_begin("right-run", 680, 230);
  for (int i = 0; i < 2; i++) {
    draw_text(trail_middle(trails[i]), 20, HEADING, "%s", headings[i]);
    draw_level(trails[i], 5, GROUND, "p");
    draw_level(trails[i], 3, FENCE, "H + d");
    draw_level(trails[i], 1, GROUND, "H");
    draw_level(trails[i], -1, FENCE, "H − d");
    draw_idle(trails[i]);
  }
  figure_end();
}

static void figure_next_peak(void) {
  Trail trails[] = {{"AAAAABBBBBBAAAABB", 40, 186, 16, 24},
                    {"AAAAABBBBBAAABB", 396, 186, 16, 24}};
  static const char *const headings[] = {
      "a deep valley: the next peak is lone",
      "a shallow valley: the next peak is free"};
  figure_begin("next-peak", 680, 230);
  for (int i = 0; i < 2; i++) {
    size_t next_peak = trail_length(trails[i]) - 3;
    draw_text(trail_middle(trails[i]), 20, HEADING, "%s", headings[i]);
    draw_level(trails[i], 5, GROUND, "p");
    shade_turn(trails[i], next_peak,
               is_costly(trails[i], next_peak) ? FILL_BAD : FILL_GOOD);
    draw_race(trails[i], FROM_RIGHT, 2, 2);
  }
  figure_end();
}

// Race 2, and the step that sets record 3.
static void figure_new_record(void) {
  static const struct {
    const char *heading, *letters, *caption;
  } cases[] = {
      {"from a later touch", "AABBBBAAAAAA",
       "race 2 has had its second touch"},
      {"from the first touch", "ABBAAAAA", "no turn there, so no pair"}};
  figure_begin("new-record", 620, 214);
  for (int i = 0; i < 2; i++) {
    Trail trail = {cases[i].letters, 40 + 350 * i, 124, 22, 20};
    uint64_t records = records_from(spell(trail.letters), FROM_LEFT);
    for (int t = 1; t < 3; t++) records &= records - 1;
    size_t third = lowest_one(records);
    draw_text(trail_middle(trail), 18, HEADING, "%s", cases[i].heading);
    highlight(trail, (uint64_t)1 << third);
    draw_race(trail, FROM_LEFT, 2, 2);
    draw_text(trail_x(trail, (double)third) - 2, trail_y(trail, 3),
              (Style){RIGHT, INK, 14, .bold = false}, "record 3");
    draw_text(trail_middle(trail), 194, CAPTION, "%s", cases[i].caption);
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

static void draw_move(double x, Value from, bool costly) {
  Value to = value_after(from, ABEL, costly);
  double dx = costly ? -16 : 0, dy = costly ? 0 : from.star ? 17 : -17;
  double aside = costly ? 0 : from.star ? -4 : 4;
  draw_arrow(node_x(x, from) + dx + aside, node_y(from) + dy,
             node_x(x, to) - dx + aside, node_y(to) - dy, (Pen){0});
}

static void figure_induction(void) {
  static const char *const headings[] = {
      "1. star on, score ≥ 0", "2. star off, score > 0", "3. all the rest"};
  static const char *const captions[] = {"a free move wins",
                                         "any move wins", "no move wins"};
  figure_begin("induction", 680, 190);
  for (int panel = 0; panel < 3; panel++) {
    double x = 113 + 227 * panel;
    draw_text(x, 22, HEADING, "%s", headings[panel]);
    draw_text(x, 168, CAPTION, "%s", captions[panel]);
    draw_values(x);
    for (int i = 0; i < 10; i++) {
      Value value = {i / 2 - 2, i % 2};
      if (panel != (!value_wins(value, ABEL) ? 2 : !value.star)) continue;
      draw_move(x, value, false);
      if (panel > 0 && value.score > -2) draw_move(x, value, true);
    }
    if (panel > 0) draw_line(x - 113, 12, x - 113, 178, GROUND);
  }
  figure_end();
}

int main(int argc, char **argv) {
  figures_init(argc, argv);
  figure_rows();
  figure_lone();
  figure_moves();
  figure_no_peak();
  figure_end_runs();
  figure_left_run();
  figure_right_run();
  figure_next_peak();
  figure_induction();
  figure_new_record();
  return 0;
}
