#include "10-records/marks.h"

#include <string.h>

enum { TALL_PEAK = 5, LOW_PEAK = 12 }; // Abel's pairs in EXAMPLE

static const char *reading_name(End end) {
  return end == FROM_LEFT ? "from the left →" : "← from the right";
}

static void figure_walk(void) {
  figure_begin("walk", 660, 262);
  Trail trail = {EXAMPLE, 44, 160, 32, 30};
  for (int height = -1; height <= 4; height++)
    draw_height(trail, height, (Pen){height ? FAINT : MUTED, 1, false});
  shade_turn(trail, TALL_PEAK, FILL_A);
  shade_turn(trail, 9, FILL_B);
  draw_trail(trail);
  label_point(trail, TALL_PEAK + 1, 18, INK,
              "a peak: Abel may delete this AB");
  label_point(trail, 10, -16, INK, "a valley: Bart may delete this BA");
  int end = trail_height(trail, trail_length(trail));
  draw_text(trail_end(trail) + 14, trail_y(trail, end), (Style){0},
            "H = %d", end);
  draw_trail_letters(trail, 232);
  figure_end();
}

// Where the first zigzag's last two letters are, or 0 if there is none.
static size_t zigzag_pair(Trail trail) {
  for (size_t at = 1; at < trail_length(trail); at++)
    if (has_pair(trail, at - 1) && has_pair(trail, at)) return at;
  return 0;
}

// Writes each tip's height beside it.
static void label_tips(Trail trail) {
  for (size_t at = 0; at < trail_length(trail); at++)
    if (has_pair(trail, at))
      label_point(trail, at + 1, trail.letters[at] == 'A' ? 11 : -11, INK,
                  height_name(trail_height(trail, at + 1)).text);
}

// Chapter 9's steps, until no B is left.
static void figure_rounds(void) {
  figure_begin("rounds", 680, 218);
  Spelling board = {EXAMPLE};
  Trail trail = {board.text, 18, 126, 14, 19};
  bool new_round = true;
  for (int round = 0; strchr(board.text, 'B');) {
    size_t zigzag = zigzag_pair(trail);
    double middle = trail_middle(trail), end = trail_end(trail);
    if (new_round) draw_text(middle, 20, HEADING, "round %d", ++round);
    if (zigzag > 0) shade_turn(trail, zigzag, FAINT);
    else shade_pairs(trail);
    draw_lettered(trail, 174);
    label_tips(trail);
    draw_text(middle, 198, CAPTION, zigzag > 0 ? "zigzag" : "subtract");
    draw_arrow(end + 11, 174, end + 33, 174, (Pen){MUTED, 1.5, false});
    board = zigzag > 0 ? without_pair(board.text, zigzag)
                       : subtracted(board.text);
    new_round = zigzag == 0;
    trail.x = end + 44;
  }
  draw_text(trail_middle(trail), 20, HEADING, "left");
  draw_lettered(trail, 174);
  figure_end();
}

static void figure_races(void) {
  figure_begin("races", 680, 520);
  for (End end = FROM_LEFT; end <= FROM_RIGHT; end++)
    for (int t = 1; t <= 3; t++) {
      double top = 170 * t - 150;
      Trail trail = {EXAMPLE, 36 + 338 * end, top + 84, 15.5, 15};
      const char *winner = draw_race(trail, end, t, 1);
      draw_text(trail_middle(trail), top, HEADING,
                "race %d from the %s: %s wins", t,
                end == FROM_LEFT ? "left" : "right", winner);
      draw_trail_letters(trail, trail_y(trail, -t) + 20);
    }
  figure_end();
}

// Outlines, step by step, the heights that are within the walk's reach.
static Walk outline_reach(Trail trail, End end) {
  Small small = small_from_text(trail.letters);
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
  draw_height(trail, centre, GROUND);
  return walk;
}

static void figure_records(void) {
  figure_begin("records", 680, 266);
  for (End end = FROM_LEFT; end <= FROM_RIGHT; end++) {
    Trail trail = {EXAMPLE, 32 + 336 * end, 120, 17, 19};
    double middle = trail_middle(trail);
    draw_text(middle, 20, HEADING, "%s", reading_name(end));
    highlight(trail, records_from(small_from_text(EXAMPLE), end));
    Walk walk = outline_reach(trail, end);
    draw_trail(trail);
    draw_trail_letters(trail, 214);
    draw_text(middle, 242, CAPTION, "records: %d by A, %d by B",
              (int)walk.records[A], (int)walk.records[B]);
  }
  figure_end();
}

// Names the four pairs of `before` in both walks: at their tips, and at the
// marks that they leave in `after`.
static void label_marks(Trail before, Trail after) {
  int number = 0;
  for (size_t at = 0; at < trail_length(before); at++) {
    if (!has_pair(before, at)) continue;
    size_t mark = at - 2 * (size_t)number;
    char name[] = {(char)('w' + number++), '\0'};
    double above = before.letters[at] == 'A' ? 16 : -17;
    label_point(before, at + 1, above, INK, name);
    draw_circle(trail_x(after, (double)mark),
                trail_y(after, trail_height(after, mark)), 7, FAINT,
                (Pen){0});
    label_point(after, mark, above, INK, name);
  }
}

static void figure_subtraction(void) {
  figure_begin("subtraction", 680, 268);
  Trail before = {"AABBBAABBBBAAAA", 36, 124, 21, 25};
  Spelling left = subtracted(before.letters);
  Trail after = {left.text, 482, 124, 21, 25};
  shade_pairs(before);
  label_marks(before, after);
  draw_text(trail_middle(before), 20, HEADING, "before: %s wins race 3",
            draw_race(before, FROM_LEFT, 3, 1));
  draw_text(trail_middle(after), 20, HEADING, "after: %s wins race 2",
            draw_race(after, FROM_LEFT, 2, 1));
  draw_badge(after, 4, FAINT, "1"); // the first touch is on z's mark
  draw_arrow(396, 124, 440, 124, (Pen){0});
  draw_trail_letters(before, 246);
  draw_trail_letters(after, 246);
  figure_end();
}

// One of Abel's moves on EXAMPLE, and the race from the right that its
// peak wins.
static void draw_before_and_after(size_t peak, double top) {
  Spelling left = without_pair(EXAMPLE, peak);
  Trail trails[] = {{EXAMPLE, 36, top + 96, 16, 17},
                    {left.text, 404, top + 96, 16, 17}};
  int t = trail_height(trails[0], peak + 1) -
          trail_height(trails[0], trail_length(trails[0]));
  shade_move(trails[0], peak);
  for (int i = 0; i < 2; i++) {
    const char *winner = draw_race(trails[i], FROM_RIGHT, t, 2 - i);
    draw_text(trail_middle(trails[i]), top, HEADING,
              "%s, and %s wins race %d",
              value_name(value_of(trails[i].letters)).text, winner, t);
    draw_trail_letters(trails[i], top + 150);
    draw_text(trail_middle(trails[i]), top + 170, CAPTION, "%s",
              reading_name(FROM_RIGHT));
  }
  draw_arrow(336, top + 88, 370, top + 88, (Pen){0});
  draw_text(353, top + 72, move_style(trails[0], peak), "%s",
            move_kind(trails[0], peak));
}

static void figure_two_moves(void) {
  figure_begin("two-moves", 680, 426);
  draw_before_and_after(LOW_PEAK, 22);
  draw_before_and_after(TALL_PEAK, 234);
  figure_end();
}

// Race 2, and what deleting the peak that wins it does to B's count.
static void draw_case(Trail trail, End end, size_t peak) {
  Small small = small_from_text(trail.letters);
  int before = b_records(small, end);
  int after = b_records(small_delete(small, peak, 2), end);
  int centre =
      end == FROM_LEFT ? 0 : trail_height(trail, trail_length(trail));
  double bottom = trail_y(trail, centre - 2);
  shade_turn(trail, peak, FAINT);
  draw_race(trail, end, 2, 2);
  draw_trail_letters(trail, bottom + 22);
  const char *change = after > before ? "rises" : "falls";
  draw_text(trail_middle(trail), bottom + 46, HEADING, "%c %s",
            end == FROM_LEFT ? 'P' : 'Q',
            after == before ? "stays" : change);
}

static void figure_cases(void) {
  static const char *const headings[] = {
      "then the same fence", "then no touch", "then the other fence"};
  static const char *const boards[2][3] = {
      {"AABBAABBA", "AABBBAABA", "AABBBBAAA"},
      {"AAABABB", "ABAAABB", "BAAAABB"}};
  figure_begin("cases", 680, 428);
  for (End end = FROM_LEFT; end <= FROM_RIGHT; end++) {
    double top = 20 + 214 * end;
    draw_text(340, top, HEADING, "%s", reading_name(end));
    for (int i = 0; i < 3; i++) {
      Trail trail = {boards[end][i], 36 + 224 * i, top + 90 + 20 * end,
                     end == FROM_LEFT ? 17 : 22, 20};
      draw_text(trail_middle(trail), top + 26, CAPTION, "%s", headings[i]);
      draw_case(trail, end, end == FROM_LEFT ? 1 : 4);
    }
  }
  figure_end();
}

static void figure_not_both(void) {
  figure_begin("not-both", 680, 240);
  Trail trail = {"AAABBBBBBAAAA", 70, 110, 24, 28};
  draw_level(trail, 3, FENCE, "h");
  draw_level(trail, 1, GROUND, "H");
  draw_level(trail, 0, GROUND, "0");
  draw_level(trail, -1, FENCE, "2H − h");
  draw_level(trail, -3, FENCE, "−h");
  shade_turn(trail, 2, FAINT);
  draw_trail(trail);
  draw_trail_letters(trail, 218);
  Style note = {.size = 14};
  draw_text(400, trail_y(trail, 3), note,
            "the peak is on a fence from each end");
  draw_text(400, trail_y(trail, -1), note,
            "for Q to fall, the rest must stay above here");
  draw_text(400, trail_y(trail, -3), note,
            "for P to rise, the rest must get down here");
  figure_end();
}

int main(int argc, char **argv) {
  figures_init(argc, argv);
  figure_walk();
  figure_rounds();
  figure_races();
  figure_subtraction();
  figure_records();
  figure_two_moves();
  figure_cases();
  figure_not_both();
  return 0;
}
