#include "families/threshold.h"

#include "families/paint.h"

// Lays letters round a ring, from a random starting place.
typedef struct {
  Board *board;
  size_t at;
  Letter letter;
} Brush;

static inline void lay(Brush *brush, bool starts_run) {
  brush->letter = changed_if(starts_run, brush->letter);
  paint_letter(brush->board, brush->at, brush->letter);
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
  else paint_letter(board, 0, B);
}

// A board that reads the same both ways has score 0. Its star is off if
// the rarer letter comes in pairs, so the commoner one takes the middle.
static void paint_mirror(Board *board, size_t length, Random *random) {
  size_t count_b = 0;
  Letter letter = (Letter)random_below(random, 2);
  for (size_t at = 0; at < length / 2; at++) {
    letter = changed_if(random_below(random, 4) == 0, letter);
    paint_letter(board, at, letter);
    paint_letter(board, length - 1 - at, letter);
    count_b += 2 * (size_t)letter;
  }
  if (length % 2) paint_letter(board, length / 2, 2 * count_b > length);
}

// Each A that becomes ABA, or B that becomes BAB, flips the star and
// keeps the score. It also hides the symmetry. Growing from the right
// never overwrites a letter that has yet to be read.
static void add_zigzags(Board *board, Random *random, size_t zigzags) {
  size_t to = board->length;
  for (size_t left = to - 2 * zigzags; left > 0; left--) {
    Letter letter = board_letter(board, left - 1);
    paint_letter(board, --to, letter);
    while (zigzags > 0 && pick(random, &zigzags, left + zigzags - 1)) {
      paint_letter(board, --to, other_letter(letter));
      paint_letter(board, --to, letter);
    }
  }
}

static void paint_tie(Board *board, Random *random, size_t zigzags) {
  paint_mirror(board, board->length - 2 * zigzags, random);
  add_zigzags(board, random, zigzags);
}

void paint_star(Board *board, Random *random) {
  if (board->length == 2) paint_letter(board, 1, B);
  if (board->length > 2) paint_tie(board, random, board->length / 16 | 1);
}

void paint_zero(Board *board, Random *random) {
  paint_tie(board, random, board->length / 32 * 2);
}

// The runs are B, A, B, A. From the left, B sets its records at once. From
// the right it sets as many, give or take one, but only after A has set
// `late` of its own. The long run of A keeps the two ends apart.
void paint_seesaw(Board *board, Random *random) {
  size_t zigzags = (size_t)random_below(random, board->length / 16 + 1);
  size_t core = board->length - 2 * zigzags;
  if (core < 12) return;
  size_t late = (core - 4) / 8, left = late;
  size_t right = left - 1 + (size_t)random_below(random, 3);
  paint_b(board, 0, left);
  paint_b(board, core - 3 * late - right, core - late);
  add_zigzags(board, random, zigzags);
}
