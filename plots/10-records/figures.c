#include "08-global-subtraction/subtraction.h"
#include "10-records/marks.h"

static void figure_walk(void) {
  static const char *const heights[] = {"−2", "−1", "0", "1", "2", "3"};
  figure_begin("walk", 620, 270);
  Trail trail = {EXAMPLE, 50, 140, 36, 30};
  for (int height = -2; height <= 3; height++)
    draw_level(trail, height, (Pen){height ? FAINT : MUTED, 1, false},
               heights[height + 2]);
  shade_turn(trail, 8, FILL_A);
  shade_turn(trail, 3, FILL_B);
  draw_trail(trail);
  label_point(trail, 9, 20, INK, "a peak: Abel may delete this AB");
  label_point(trail, 4, -20, INK, "a valley: Bart may delete this BA");
  draw_text(trail_x(trail, 13) + 14, trail_y(trail, 1), (Style){0},
            "H = %d", trail_height(trail, 13));
  draw_trail_letters(trail, 250);
  figure_end();
}

// Outlines, step by step, the heights that are within the walk's reach.
static Walk outline_reach(Trail trail, End end) {
  Small small = spell(trail.letters);
  int centre = end == FROM_LEFT ? 0 : trail_height(trail, small.length);
  Walk walk = {0};
  for (size_t step = 0; step < small.length; step++) {
    double before = (double)walk.reach;
    walk_step(&walk, small_letter(small, read_at(small.length, end, step)));
    double from = (double)read_at(small.length + 1, end, step);
    double to = (double)read_at(small.length + 1, end, step + 1);
    for (int side = -1; side <= 1; side += 2)
      draw_line(trail_x(trail, from),
                trail_y(trail, centre + side * before), trail_x(trail, to),
                trail_y(trail, centre + side * (double)walk.reach),
                (Pen){MUTED, 1, false});
  }
  draw_level(trail, centre, GROUND, end == FROM_LEFT ? "0" : "H");
  return walk;
}

static void figure_records(const char *name, const char *letters) {
  figure_begin(name, 680, 290);
  for (End end = FROM_LEFT; end <= FROM_RIGHT; end++) {
    Trail trail = {letters, 30 + 336 * end, 142, 22, 24};
    double middle = trail_middle(trail);
    draw_text(middle, 20, HEADING,
              end == FROM_LEFT ? "read from the left →"
                               : "← read from the right");
    highlight(trail, records_from(spell(letters), end));
    Walk walk = outline_reach(trail, end);
    draw_trail(trail);
    draw_trail_letters(trail, 236);
    draw_text(middle, 266, CAPTION, "records: %d by A, %d by B",
              (int)walk.records[A], (int)walk.records[B]);
  }
  figure_end();
}

static void figure_races(void) {
  figure_begin("races", 680, 190);
  uint64_t records = records_from(spell(EXAMPLE), FROM_LEFT);
  for (int t = 1; records != 0; t++, records &= records - 1) {
    Trail trail = {EXAMPLE, 224 * t - 192, 108, 14, 20};
    draw_text(trail_middle(trail), 20, HEADING, "race %d: %c wins", t,
              trail.letters[lowest_one(records)]);
    draw_race(trail, FROM_LEFT, t, 1);
  }
  figure_end();
}

static void figure_mirrors(void) {
  static const char *const boards[] = {"ABAAB", "BAABA", "BABBA", "ABBAB"};
  static const char *const names[] = {"a board", "reversed", "swapped",
                                      "both"};
  figure_begin("mirrors", 680, 210);
  for (int i = 0; i < 4; i++) {
    Trail trail = {boards[i], 28 + 168 * i, 92, 24, 24};
    draw_text(trail_middle(trail), 20, HEADING, "%s", names[i]);
    draw_level(trail, 0, GROUND, "");
    draw_trail(trail);
    draw_trail_letters(trail, 160);
    draw_text(trail_middle(trail), 188, CAPTION, "%s",
              value_name(value_of(spell(boards[i]))).text);
  }
  figure_end();
}

typedef struct {
  const char *heading, *letters;
  size_t peak;
} Case;

// Race 2, and what deleting the peak does to B's count from that end.
static void draw_case(Case shown, End end, double x, double top) {
  Trail trail = {shown.letters, x, top + (end == FROM_LEFT ? 78 : 98),
                 end == FROM_LEFT ? 19 : 24, 20};
  Small small = spell(shown.letters);
  int before = b_records(small, end);
  int after = b_records(small_delete(small, shown.peak, 2), end);
  double middle = trail_middle(trail);
  draw_text(middle, top + 8, HEADING, "%s", shown.heading);
  shade_turn(trail, shown.peak, FILL_BAD);
  draw_race(trail, end, 2, 2);
  char name = end == FROM_LEFT ? 'P' : 'Q';
  if (before == after)
    draw_text(middle, top + 156, CAPTION, "%c stays %d", name, before);
  else
    draw_text(middle, top + 156, (Style){CENTRE, BAD, 14, .bold = true},
              "%c goes from %d to %d", name, before, after);
}

static void figure_left_cases(void) {
  static const Case cases[] = {{"(a) a peak below 0", "BBBABAAAA", 3},
                               {"(b) not the first touch", "AABABBBAA", 3},
                               {"(c) then A's fence again", "AABBAABBA", 1},
                               {"(d) then no touch", "AABBBAABA", 1},
                               {"(e) then B's fence", "AABBBBAAA", 1}};
  figure_begin("left-cases", 680, 375);
  for (int i = 0; i < 2; i++)
    draw_case(cases[i], FROM_LEFT, 146 + 224 * i, 12);
  for (int i = 2; i < 5; i++)
    draw_case(cases[i], FROM_LEFT, 34 + 224 * (i - 2), 200);
  figure_end();
}

static void figure_right_cases(void) {
  static const Case cases[] = {{"(f) then B's fence again", "AAABABB", 4},
                               {"(g) then no touch", "ABAAABB", 4},
                               {"(h) then A's fence", "BAAAABB", 4}};
  figure_begin("right-cases", 680, 188);
  for (int i = 0; i < 3; i++)
    draw_case(cases[i], FROM_RIGHT, 34 + 224 * i, 12);
  figure_end();
}

static void figure_not_both(void) {
  figure_begin("not-both", 660, 225);
  Trail trail = {"AAABBBBBBAAAA", 70, 110, 24, 28};
  draw_level(trail, 3, FENCE, "p");
  draw_level(trail, 1, GROUND, "H");
  draw_level(trail, 0, GROUND, "0");
  draw_level(trail, -1, FENCE, "2H − p");
  draw_level(trail, -3, FENCE, "−p");
  shade_turn(trail, 2, FILL_BAD);
  draw_trail(trail);
  draw_badge(trail, 7, FILL_BAD, "!");
  draw_badge(trail, 9, PAPER, "");
  Style note = {.size = 14};
  draw_text(400, trail_y(trail, 3), note,
            "the peak is on a fence of both races");
  draw_text(400, trail_y(trail, -1), note,
            "for Q to fall, it must stay above here");
  draw_text(400, trail_y(trail, -3), note,
            "for P to rise, the walk must get here");
  figure_end();
}

static void figure_star(void) {
  static const char *const names[] = {"a move for Abel", "a move for Bart",
                                      "the same board either way"};
  figure_begin("star", 680, 180);
  for (int i = 0; i < 3; i++) {
    Trail trail = {i < 2 ? "AABAABB" : "AAABB", i < 2 ? 30 + 224 * i : 502,
                   110, 24, 22};
    draw_text(trail_middle(trail), 20, HEADING, "%s", names[i]);
    draw_level(trail, 0, GROUND, "");
    if (i < 2) shade_turn(trail, (size_t)i + 1, FILL_BAD);
    draw_trail(trail);
    draw_trail_letters(trail, 130);
    draw_text(trail_middle(trail), 158, CAPTION, "score %d",
              (int)value_of(spell(trail.letters)).score);
  }
  figure_end();
}

static void spell_subtracted(const char *letters, char *text) {
  Small small = spell(letters);
  Board board = small_as_board(&small);
  Runs runs;
  need_memory(runs_init(&runs, &board));
  subtract_globally(&runs);
  for (size_t run = 0; run < runs.count; run++)
    for (size_t i = 0; i < runs.lengths[run]; i++)
      *text++ = letter_name(run_letter(&runs, run));
  *text = '\0';
  runs_free(&runs);
}

static void figure_subtraction(void) {
  figure_begin("subtraction", 680, 240);
  char text[SMALL_LIMIT + 1];
  Trail before = {"AABBBBBAAAAAAABBB", 34, 130, 19, 22};
  spell_subtracted(before.letters, text);
  Trail after = {text, 446, 130, 19, 22};
  for (size_t at = 0; at + 1 < trail_length(before); at++)
    if (before.letters[at] != before.letters[at + 1])
      shade_turn(before, at, FILL_BAD);
  draw_race(before, FROM_LEFT, 3, 1);
  draw_race(after, FROM_LEFT, 2, 1);
  draw_arrow(376, 130, 412, 130, (Pen){0});
  draw_text(trail_middle(before), 20, HEADING, "race 3, before");
  draw_text(trail_middle(after), 20, HEADING, "race 2, after");
  draw_trail_letters(before, 222);
  draw_trail_letters(after, 222);
  figure_end();
}

static void figure_hill(void) {
  figure_begin("hill", 440, 172);
  Trail trail = {"AAAAABBB", 40, 130, 24, 22};
  draw_counts(trail);
  draw_trail_letters(trail, 152);
  figure_end();
}

// Bars for the boards of score 0, by how many rarer letters they have.
static void draw_ties(size_t length, double x, double base) {
  int counts[SMALL_LIMIT] = {0}, by_star[2] = {0}, tallest = 1;
  bool stars[SMALL_LIMIT] = {false};
  for (uint64_t bits = 0; bits < boards_of_length(length); bits++) {
    Value value = value_of((Small){bits, length});
    if (value.score != 0) continue;
    size_t m = (size_t)__builtin_popcountll(bits);
    if (2 * m > length) m = length - m;
    if (++counts[m] > tallest) tallest = counts[m];
    stars[m] = value.star;
    by_star[value.star]++;
  }
  for (size_t m = 0; 2 * m <= length; m++) {
    double left = x + 32 * (double)m;
    int height = 96 * counts[m] / tallest;
    draw_path(stars[m] ? FILL_GOOD : FILL_BAD,
              (Pen){stars[m] ? GOOD : BAD, 1, false}, "M%g %gv%dh26v%dZ",
              left, base, -height, height);
    if (stars[m])
      draw_text(left + 13, base - height - 6,
                (Style){CENTRE, INK, 24, .bold = true}, "*");
    else draw_text(left + 13, base - height - 10, HEADING, "0");
    draw_text(left + 13, base + 13,
              (Style){CENTRE, MUTED, 13, .bold = false}, "%zu", m);
  }
  draw_text(x - 8, base + 13, (Style){RIGHT, MUTED, 13, .bold = false},
            "m");
  draw_text(x, base - 112, (Style){.size = 14, .bold = true}, "%zu letters",
            length);
  draw_text(x, base - 92, (Style){.size = 14}, "%d are *", by_star[1]);
  draw_text(x, base - 74, (Style){.size = 14}, "%d are 0", by_star[0]);
}

static void figure_ties(void) {
  figure_begin("ties", 680, 335);
  for (int row = 0; row < 2; row++)
    for (int column = 0; column < 2; column++) {
      int length = 13 + 2 * row + column;
      draw_ties((size_t)length, 40 + 330 * column, 134 + 168 * row);
    }
  figure_end();
}

int main(int argc, char **argv) {
  figures_init(argc, argv);
  figure_walk();
  figure_records("records", EXAMPLE);
  figure_records("level", "AABBBBBAAA");
  figure_races();
  figure_mirrors();
  figure_left_cases();
  figure_right_cases();
  figure_not_both();
  figure_star();
  figure_subtraction();
  figure_hill();
  figure_ties();
  return 0;
}
