// Marking a drawn walk with what chapter 10's code says of it. The figures
// of chapters 10 and 11 share these.
#ifndef PLOTS_MARKS_H
#define PLOTS_MARKS_H

#include "06-ab-vs-ba/names.h"
#include "10-records/records.h"
#include "support/walks.h"

#include <inttypes.h>

typedef enum { FROM_LEFT, FROM_RIGHT } End;

// The example that both chapters keep coming back to.
#define EXAMPLE "ABBBAAAAABABB"

#define GROUND ((Pen){FAINT, 1.5, false})
#define FENCE ((Pen){MUTED, 1.2, true})
#define HEADING ((Style){CENTRE, INK, 14, .bold = true})
#define CAPTION ((Style){CENTRE, INK, 14, .bold = false})

static inline Small spell(const char *letters) {
  Small small = {0, 0};
  for (; *letters != '\0'; letters++)
    small.bits |= (uint64_t)(*letters == 'B') << small.length++;
  return small;
}

static inline Value value_of(Small small) {
  Board board = small_as_board(&small);
  return records_value(&board);
}

// The position of the letter that is read at this step.
static inline size_t read_at(size_t length, End end, size_t step) {
  return end == FROM_LEFT ? step : length - 1 - step;
}

// Bit `at` is 1 if the letter at `at` sets a record from that end.
static inline uint64_t records_from(Small small, End end) {
  Walk walk = {0};
  uint64_t records = 0;
  for (size_t step = 0; step < small.length; step++) {
    size_t at = read_at(small.length, end, step);
    records |= (uint64_t)walk_step(&walk, small_letter(small, at)) << at;
  }
  return records;
}

static inline int b_records(Small small, End end) {
  return __builtin_popcountll(records_from(small, end) & small.bits);
}

static inline double trail_middle(Trail trail) {
  return trail_x(trail, (double)trail_length(trail) / 2);
}

// A broad stroke, to go behind the chosen steps.
static inline void highlight(Trail trail, uint64_t chosen) {
  for (size_t at = 0; at < trail_length(trail); at++)
    if (chosen >> at & 1)
      draw_steps(
          trail, (Span){at, at + 1},
          (Pen){trail.letters[at] == 'A' ? FILL_A : FILL_B, 12, false});
}

// An uphill walk with B's records from both ends, and their counts beside
// it.
static inline void draw_counts(Trail trail) {
  Small small = spell(trail.letters);
  uint64_t records =
      records_from(small, FROM_LEFT) | records_from(small, FROM_RIGHT);
  draw_level(trail, trail_height(trail, small.length), GROUND, "H");
  draw_level(trail, 0, GROUND, "0");
  highlight(trail, records & small.bits);
  draw_trail(trail);
  double x = trail_x(trail, (double)small.length) + 36;
  Style note = {.size = 14};
  draw_text(x, 40, note, "from the left, P = %d",
            b_records(small, FROM_LEFT));
  draw_text(x, 62, note, "from the right, Q = %d",
            b_records(small, FROM_RIGHT));
  draw_text(x, 88, (Style){.size = 14, .bold = true}, "score %d",
            (int)value_of(small).score);
}

// The walk with race t from one end: its fences, and its first touches.
static inline void draw_race(Trail trail, End end, int t, int touches) {
  size_t length = trail_length(trail);
  int centre = end == FROM_LEFT ? 0 : trail_height(trail, length);
  draw_level(trail, centre, GROUND, end == FROM_LEFT ? "0" : "H");
  draw_level(trail, centre + t, FENCE, end == FROM_LEFT ? "A" : "B");
  draw_level(trail, centre - t, FENCE, end == FROM_LEFT ? "B" : "A");
  draw_trail(trail);
  int touch = 0;
  for (size_t step = 0; step <= length && touch < touches; step++) {
    size_t point = read_at(length + 1, end, step);
    if (imaxabs(trail_height(trail, point) - centre) == t)
      draw_badge(trail, point, PAPER, ++touch == 1 ? "1" : "2");
  }
}

#endif
