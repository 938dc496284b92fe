#include "families/families.h"

#include "families/threshold.h"

#include <string.h>

static void paint_random(Board *board, Random *random) {
  size_t words = words_for(board->length);
  for (size_t word = 0; word < words; word++)
    board->words[word] = random_bits(random);
  if (board->length % WORD_BITS != 0)
    board->words[words - 1] &= low_bits(board->length % WORD_BITS);
}

// Runs of `width` letters, from position `from` on, starting with A.
static void paint_stripes(Board *board, size_t from, size_t width) {
  for (size_t at = from + width; at < board->length; at += 2 * width)
    for (size_t i = at; i < at + width && i < board->length; i++)
      board_set(board, i, B);
}

static void paint_alternating(Board *board, Random *random) {
  (void)random;
  paint_stripes(board, 0, 1);
}

static void paint_pairs(Board *board, Random *random) {
  (void)random;
  paint_stripes(board, 0, 2);
}

static void paint_two_runs(Board *board, Random *random) {
  (void)random;
  paint_stripes(board, 0, (board->length + 1) / 2);
}

static void paint_three_runs(Board *board, Random *random) {
  (void)random;
  paint_stripes(board, 0, (board->length + 2) / 3);
}

// With an odd length, the middle letter joins its neighbours' run.
static void paint_nested(Board *board, Random *random) {
  (void)random;
  size_t half = board->length / 2;
  for (size_t at = 1; at < half; at += 2) {
    board_set(board, at, B);
    board_set(board, board->length - 1 - at, B);
  }
  if (half > 0) board_set(board, half, board_letter(board, half - 1));
}

static void paint_growing(Board *board, Random *random) {
  (void)random;
  for (size_t at = 0, run = 1; at < board->length; run++)
    for (size_t i = 0; i < run && at < board->length; i++)
      board_set(board, at++, run % 2 ? A : B);
}

// Each letter differs from the last with a chance of `changes` in `of`.
static void paint_by_chance(Board *board, Random *random, uint64_t changes,
                            uint64_t of) {
  Letter letter = (Letter)random_below(random, 2);
  for (size_t at = 0; at < board->length; at++) {
    if (random_below(random, of) < changes) letter = other_letter(letter);
    board_set(board, at, letter);
  }
}

static void paint_long_runs(Board *board, Random *random) {
  paint_by_chance(board, random, 1, 12);
}

static void paint_sparse(Board *board, Random *random) {
  paint_by_chance(board, random, board->length, board->length + 4);
}

// A's lead over B wanders, but never passes 8 either way.
static void paint_hovering(Board *board, Random *random) {
  int lead = 0;
  for (size_t at = 0; at < board->length; at++) {
    Letter letter = (Letter)random_below(random, 2);
    if (lead == 8 || lead == -8) letter = lead > 0 ? B : A;
    lead += letter == A ? 1 : -1;
    board_set(board, at, letter);
  }
}

#define BOTH(painter)                                                      \
  { painter, painter }

const Family FAMILIES[] = {
    {"random", "a coin toss for every letter", BOTH(paint_random)},
    {"alternating", "ABABAB...", BOTH(paint_alternating)},
    {"pairs", "AABBAABB...", BOTH(paint_pairs)},
    {"nested", "ABAB...BABA, the same both ways", BOTH(paint_nested)},
    {"two-runs", "half A, then half B", BOTH(paint_two_runs)},
    {"three-runs", "a third each of A, B, A", BOTH(paint_three_runs)},
    {"growing", "runs of 1, 2, 3, ... letters", BOTH(paint_growing)},
    {"long-runs", "random runs of about 12", BOTH(paint_long_runs)},
    {"sparse", "alternating, with about 4 slips", BOTH(paint_sparse)},
    {"hovering", "random, but never 9 ahead", BOTH(paint_hovering)},
    {"barely-won",
     "won, with nothing to spare",
     {[TWOS] = paint_gap_too_short, [ABBA] = paint_star}},
    {"barely-lost",
     "lost, by the least possible",
     {[TWOS] = paint_gap_just_enough, [ABBA] = paint_zero}},
    {NULL, NULL, {NULL, NULL}},
};

const Family *family_named(const char *name) {
  for (const Family *family = FAMILIES; family->name; family++)
    if (strcmp(family->name, name) == 0) return family;
  return NULL;
}

bool family_board(const Family *family, Game game, size_t length,
                  uint64_t seed, Board *board) {
  if (!board_reset(board, length)) return false;
  Random random = {seed};
  family->paint[game](board, &random);
  return true;
}
