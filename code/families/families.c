#include "families/families.h"

#include "families/extremes.h"
#include "families/paint.h"
#include "families/threshold.h"

#include <string.h>

static void clear_spare_bits(Board *board) {
  size_t used = board->length % WORD_BITS;
  if (used > 0) board->words[board->length / WORD_BITS] &= low_bits(used);
}

static void paint_random(Board *board, Random *random) {
  for (size_t word = 0; word < words_for(board->length); word++)
    board->words[word] = random_bits(random);
  clear_spare_bits(board);
}

static void repeat_word(Board *board, uint64_t letters) {
  for (size_t word = 0; word < words_for(board->length); word++)
    board->words[word] = letters;
  clear_spare_bits(board);
}

static Span whole(const Board *board) { return (Span){0, board->length}; }

static void paint_alternating(Board *board, Random *random) {
  (void)random;
  repeat_word(board, 0xAAAAAAAAAAAAAAAAU);
}

static void paint_pairs(Board *board, Random *random) {
  (void)random;
  repeat_word(board, 0xCCCCCCCCCCCCCCCCU);
}

static void paint_two_runs(Board *board, Random *random) {
  (void)random;
  paint_stripes(board, whole(board), (board->length + 1) / 2);
}

static void paint_three_runs(Board *board, Random *random) {
  (void)random;
  paint_stripes(board, whole(board), (board->length + 2) / 3);
}

static void paint_nested(Board *board, Random *random) {
  (void)random;
  paint_nest(board, whole(board), 2);
}

static void paint_growing(Board *board, Random *random) {
  (void)random;
  for (size_t at = 0, run = 1; at < board->length; at += run++)
    if (run % 2 == 0) paint_b(board, at, at + run);
}

// Each letter differs from the last with a chance of `changes` in `of`.
static inline void paint_by_chance(Board *board, Random *random,
                                   uint64_t changes, uint64_t of) {
  Letter letter = (Letter)random_below(random, 2);
  for (size_t at = 0; at < board->length; at++) {
    letter = changed_if(random_below(random, of) < changes, letter);
    paint_letter(board, at, letter);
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
    int is_b = ((int)random_below(random, 2) | (lead == 8)) & (lead != -8);
    lead += 1 - 2 * is_b;
    paint_letter(board, at, (Letter)is_b);
  }
}

#define BOTH(painter) painter, painter

const Family FAMILIES[] = {
    {"random", "a coin toss for every letter", {BOTH(paint_random)}},
    {"alternating", "ABABAB...", {BOTH(paint_alternating)}},
    {"pairs", "AABBAABB...", {BOTH(paint_pairs)}},
    {"nested", "ABAB...BABA, the same both ways", {BOTH(paint_nested)}},
    {"two-runs", "half A, then half B", {BOTH(paint_two_runs)}},
    {"three-runs", "a third each of A, B, A", {BOTH(paint_three_runs)}},
    {"growing", "runs of 1, 2, 3, ... letters", {BOTH(paint_growing)}},
    {"long-runs", "random runs of about 12", {BOTH(paint_long_runs)}},
    {"sparse", "alternating, with about 4 slips", {BOTH(paint_sparse)}},
    {"hovering", "random, but never 9 ahead", {BOTH(paint_hovering)}},
    {"barely-won",
     "won, with nothing to spare",
     {[TWOS] = paint_gap_too_short, [ABBA] = paint_star}},
    {"barely-lost",
     "lost, by the least possible",
     {[TWOS] = paint_gap_just_enough, [ABBA] = paint_zero}},
    {"one-run", "all A", {BOTH(paint_one_run)}},
    {"many-rounds",
     "a quarter A, half B, a quarter A",
     {BOTH(paint_many_rounds)}},
    {"mixed",
     "half short runs, half huge ones",
     {[TWOS] = paint_thick_nest, [ABBA] = paint_zigzags_then_rounds}},
    {"two-nests",
     "two nested boards, so one cut works",
     {BOTH(paint_two_nests)}},
    {"patchwork",
     "patches of short and of huge runs",
     {BOTH(paint_patchwork)}},
    {"seesaw",
     "a score that swings far, then nearly ties",
     {BOTH(paint_seesaw)}},
    {NULL, NULL, {NULL, NULL}},
};

const Family *family_named(const char *name) {
  for (const Family *family = FAMILIES; family->name; family++)
    if (strcmp(family->name, name) == 0) return family;
  return NULL;
}

bool family_board(const Family *family, Game game, size_t length,
                  uint64_t seed, Board *board) {
  NEEDS(length >= 1);
  if (!board_reset(board, length)) return false;
  Random random = {seed};
  family->paint[game](board, &random);
  return true;
}
