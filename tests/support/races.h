// Heights and races, straight from chapter 10's definitions. The suites of
// chapters 10 and 11 state their lemmas with these. They call no solver.
#ifndef SUPPORT_RACES_H
#define SUPPORT_RACES_H

#include "base/small.h"

static inline Small reversed(Small board) {
  return small_by_rank(board.length, board.bits);
}

static inline Small swapped(Small board) {
  return (Small){board.bits ^ low_bits(board.length), board.length};
}

static inline int count_of(Small board, Letter letter) {
  return __builtin_popcountll((letter == B ? board : swapped(board)).bits);
}

// The height after the first `point` letters.
static inline int height_at(Small board, size_t point) {
  Small start = {board.bits & low_bits(point), point};
  return (int)point - 2 * count_of(start, B);
}

static inline int end_height(Small board) {
  return height_at(board, board.length);
}

static inline bool is_uphill(Small board) { return end_height(board) >= 0; }

// The first two touches of a race. A touch that never comes is point 0.
typedef struct {
  size_t point[2];
  Letter fence[2]; // A for the fence at +t, B for the one at -t
} Race;

// Race t from the left. For races from the right, reverse the board.
static inline Race run_race(Small board, int t) {
  Race race = {{0, 0}, {A, A}};
  int height = 0, touches = 0;
  for (size_t at = 0; at < board.length && touches < 2; at++) {
    height += small_letter(board, at) == A ? 1 : -1;
    if (height != t && height != -t) continue;
    race.point[touches] = at + 1;
    race.fence[touches++] = height > 0 ? A : B;
  }
  return race;
}

// The letters that win a race from the left: bit `at` for position `at`.
static inline uint64_t race_winners(Small board) {
  uint64_t winners = 0;
  Race race;
  for (int t = 1; (race = run_race(board, t)).point[0] > 0; t++)
    winners |= (uint64_t)1 << (race.point[0] - 1);
  return winners;
}

// The B's that win a race from the left, and those from the right.
static inline uint64_t left_b_records(Small board) {
  return race_winners(board) & board.bits;
}

static inline uint64_t right_b_records(Small board) {
  Small winners = {left_b_records(reversed(board)), board.length};
  return reversed(winners).bits;
}

#endif
