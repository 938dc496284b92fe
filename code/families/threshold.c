#include "families/threshold.h"

// Lays letters round a ring, from a random starting place.
typedef struct {
  Board *board;
  size_t at;
  Letter letter;
} Brush;

static void lay(Brush *brush, bool starts_run) {
  if (starts_run) brush->letter = other_letter(brush->letter);
  board_set(brush->board, brush->at, brush->letter);
  if (++brush->at == brush->board->length) brush->at = 0;
}

// Says yes exactly *wanted times in `chances` calls, spread at random.
static bool pick(Random *random, size_t *wanted, size_t chances) {
  bool yes = random_below(random, chances) < *wanted;
  *wanted -= yes;
  return yes;
}

// The gap comes first. The other runs begin and end with a long run, so
// that the gap grows no longer than asked. Needs four letters or more.
static void paint_ring(Board *board, Random *random, bool won) {
  size_t most = (board->length - 2) / 2;
  size_t k = most - (size_t)random_below(random, most / 2 + 1);
  size_t gap = won ? k - 1 : k;
  Brush brush = {board, (size_t)random_below(random, board->length), A};
  brush.letter = (Letter)random_below(random, 2);
  for (size_t run = 0; run < gap; run++) lay(&brush, true);
  lay(&brush, true);
  lay(&brush, false);
  size_t runs_wanted = 2 * k - gap - 1;
  for (size_t left = board->length - gap - 3; left > 0; left--)
    lay(&brush, pick(random, &runs_wanted, left));
  lay(&brush, false);
}

void paint_gap_too_short(Board *board, Random *random) {
  if (board->length >= 4) paint_ring(board, random, true);
}

void paint_gap_just_enough(Board *board, Random *random) {
  if (board->length >= 4) paint_ring(board, random, false);
  else board_set(board, 0, B);
}

// A board that reads the same both ways has score 0. Its star is off if
// the rarer letter comes in pairs, so the commoner one takes the middle.
static void paint_mirror(Board *board, size_t length, Random *random) {
  size_t count_b = 0;
  Letter letter = (Letter)random_below(random, 2);
  for (size_t at = 0; at < length / 2; at++) {
    if (random_below(random, 4) == 0) letter = other_letter(letter);
    board_set(board, at, letter);
    board_set(board, length - 1 - at, letter);
    count_b += 2 * (size_t)letter;
  }
  if (length % 2) board_set(board, length / 2, 2 * count_b > length);
}

// Each A that becomes ABA, or B that becomes BAB, flips the star and
// keeps the score. It also hides the symmetry. Growing from the right
// never overwrites a letter that has yet to be read.
static void paint_stars(Board *board, Random *random, size_t stars) {
  size_t to = board->length;
  size_t core = to - 2 * stars;
  paint_mirror(board, core, random);
  for (size_t left = core; left > 0; left--) {
    Letter letter = board_letter(board, left - 1);
    board_set(board, --to, letter);
    while (stars > 0 && pick(random, &stars, left + stars - 1)) {
      board_set(board, --to, other_letter(letter));
      board_set(board, --to, letter);
    }
  }
}

void paint_star(Board *board, Random *random) {
  if (board->length == 2) board_set(board, 1, B);
  if (board->length > 2) paint_stars(board, random, board->length / 16 | 1);
}

void paint_zero(Board *board, Random *random) {
  paint_stars(board, random, board->length / 32 * 2);
}
