#include "families/extremes.h"

#include "families/paint.h"

void paint_one_run(Board *board, Random *random) {
  (void)board;
  (void)random;
}

static void paint_middle_half(Board *board, size_t from) {
  size_t quarter = (board->length - from + 2) / 4;
  paint_b(board, from + quarter, board->length - quarter);
}

void paint_many_rounds(Board *board, Random *random) {
  (void)random;
  paint_middle_half(board, 0);
}

void paint_thick_nest(Board *board, Random *random) {
  (void)random;
  paint_nest(board, (Span){0, board->length}, board->length / 2 + 1);
}

void paint_zigzags_then_rounds(Board *board, Random *random) {
  (void)random;
  size_t half = board->length / 4 * 2;
  paint_stripes(board, (Span){0, half}, 1);
  paint_middle_half(board, half);
}

// The second nest has its letters swapped, or the two would merge.
void paint_two_nests(Board *board, Random *random) {
  if (board->length < 4) return;
  size_t cut = 2 + (size_t)random_below(random, board->length - 3);
  paint_nest(board, (Span){0, cut}, 2);
  paint_nest(board, (Span){cut, board->length}, 2);
  for (size_t at = cut; at < board->length; at++)
    paint_letter(board, at, other_letter(board_letter(board, at)));
}

void paint_patchwork(Board *board, Random *random) {
  for (size_t at = 0; at < board->length;) {
    uint64_t halvings =
        random_below(random, highest_one(board->length) + 1);
    size_t most = board->length / 4 >> halvings;
    size_t end = at + 1 + (size_t)random_below(random, most + 1);
    if (end > board->length) end = board->length;
    size_t width = (size_t)random_below(random, 5);
    if (width == 0) paint_b(board, at, end);
    else if (width <= 3) paint_stripes(board, (Span){at, end}, width);
    at = end;
  }
}
