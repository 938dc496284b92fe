// Marking a drawn walk with what chapter 10's code says of it. The figures
// of chapters 10 and 11 share these.
#ifndef PLOTS_MARKS_H
#define PLOTS_MARKS_H

#include "06-ab-vs-ba/names.h"
#include "07-star-reduction/letters.h"
#include "08-global-subtraction/subtraction.h"
#include "10-records/records.h"
#include "io/spell.h"
#include "support/walks.h"

#include <inttypes.h>
#include <stdio.h>

typedef enum { FROM_LEFT, FROM_RIGHT } End;

// The board that both chapters follow.
#define EXAMPLE "BAAAAABBBBAAABBBA"

#define GROUND ((Pen){FAINT, 1.5, false})
#define FENCE ((Pen){MUTED, 1.2, true})
#define HEADING ((Style){CENTRE, INK, 14, .bold = true})
#define CAPTION ((Style){CENTRE, INK, 14, .bold = false})

static inline Value value_of(const char *letters) {
  Small small = small_from_text(letters);
  Board board = small_as_board(&small);
  return records_value(&board);
}

static inline Spelling without_pair(const char *letters, size_t at) {
  return spell_small(small_delete(small_from_text(letters), at, 2));
}

static inline Spelling subtracted(const char *letters) {
  Small small = small_from_text(letters);
  Board board = small_as_board(&small);
  Runs runs;
  need_memory(runs_init(&runs, &board));
  subtract_globally(&runs);
  small = small_from_runs(&runs);
  runs_free(&runs);
  return spell_small(small);
}

static inline bool has_pair(Trail trail, size_t at) {
  return at + 1 < trail_length(trail) &&
         trail.letters[at] != trail.letters[at + 1];
}

static inline bool is_costly(Trail trail, size_t at) {
  return value_of(without_pair(trail.letters, at).text).score !=
         value_of(trail.letters).score;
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

static inline double trail_end(Trail trail) {
  return trail_x(trail, (double)trail_length(trail));
}

// A broad stroke, to go behind the chosen steps.
static inline void highlight(Trail trail, uint64_t chosen) {
  for (size_t at = 0; at < trail_length(trail); at++)
    if (chosen >> at & 1)
      draw_steps(
          trail, (Span){at, at + 1},
          (Pen){trail.letters[at] == 'A' ? FILL_A : FILL_B, 12, false});
}

// Shades a move as free or costly. The caller says which in words.
static inline void shade_move(Trail trail, size_t at) {
  shade_turn(trail, at, is_costly(trail, at) ? FILL_BAD : FILL_GOOD);
}

static inline Style move_style(Trail trail, size_t at) {
  return (Style){CENTRE, is_costly(trail, at) ? BAD : GOOD, 14,
                 .bold = true};
}

static inline const char *move_kind(Trail trail, size_t at) {
  return is_costly(trail, at) ? "costly" : "free";
}

// Shades every pair, as a global subtraction is about to delete them.
static inline void shade_pairs(Trail trail) {
  for (size_t at = 0; at < trail_length(trail); at++)
    if (has_pair(trail, at)) shade_turn(trail, at, FAINT);
}

typedef struct {
  char text[16];
} HeightName;

static inline HeightName height_name(int height) {
  HeightName name;
  snprintf(name.text, sizeof name.text, "%s%d", height < 0 ? "−" : "",
           (int)imaxabs(height));
  return name;
}

// A level line, with its height written on the left.
static inline void draw_height(Trail trail, int height, Pen pen) {
  draw_level(trail, height, pen, height_name(height).text);
}

// The walk over its ground, with its letters at `letters_y`.
static inline void draw_lettered(Trail trail, double letters_y) {
  draw_level(trail, 0, GROUND, "");
  draw_trail(trail);
  draw_trail_letters(trail, letters_y);
}

// Heights stand on the left of a fence, and its owner on the right.
static inline void draw_fence(Trail trail, int height, Letter owner) {
  draw_height(trail, height, FENCE);
  draw_text(trail_end(trail) + 11, trail_y(trail, height),
            (Style){LEFT, owner == A ? INK_A : INK_B, 13, .bold = true},
            "%c’s", letter_name(owner));
}

// The walk with race t from one end: its fences, and its first `touches`
// touches, numbered. Returns the winner's name.
static inline const char *draw_race(Trail trail, End end, int t,
                                    int touches) {
  size_t length = trail_length(trail);
  int centre = end == FROM_LEFT ? 0 : trail_height(trail, length);
  draw_height(trail, centre, GROUND);
  draw_fence(trail, centre + t, end == FROM_LEFT ? A : B);
  draw_fence(trail, centre - t, end == FROM_LEFT ? B : A);
  draw_trail(trail);
  const char *winner = "nobody";
  int touch = 0;
  for (size_t step = 1; step <= length && touch < touches; step++) {
    size_t point = read_at(length + 1, end, step);
    if (imaxabs(trail_height(trail, point) - centre) != t) continue;
    if (++touch == 1)
      winner =
          trail.letters[read_at(length, end, step - 1)] == 'A' ? "A" : "B";
    draw_badge(trail, point, PAPER, touch == 1 ? "1" : "2");
  }
  return winner;
}

#endif
