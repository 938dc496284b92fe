#include "05-ring/narrate.h"

#include "01-run-compression/narrate.h"
#include "03-even-split/split.h"
#include "io/program.h"
#include "io/spell.h"

#include <stdio.h>

// An x under each letter that differs from the next one round the ring.
static void write_change(const void *data, size_t at,
                         char text[CELL_SIZE]) {
  const Board *board = data;
  Letter next = board_letter(board, (at + 1) % board->length);
  snprintf(text, CELL_SIZE, "%c",
           board_letter(board, at) != next ? 'x' : '-');
}

static void narrate_shape(const Ring *ring) {
  Shape shape = ring_shape(ring);
  page_say("seam", "%s",
           ring->first == ring->last
               ? "the ends are equal, so the end runs merge into a long run"
               : "the ends differ, so no runs merge");
  page_say("ring", "%zu runs, and a longest gap of %zu", shape.runs,
           shape.gap);
  bool winnable = ring_winnable(ring);
  page_say("verdict", "%s: %zu is %s half of %zu",
           winnable ? "winnable" : "lost", shape.gap,
           winnable ? "less than" : "at least", shape.runs);
}

void narrate_ring(const Board *board) {
  PageRow changes = {"changes", write_change, board};
  page_grid((Grid){&changes, 1, board->length, NO_MARK, false});
  narrate_flags(board, NO_MARK);
  Ring ring = ring_of(board);
  if (ring.changes > 0) narrate_shape(&ring);
  else if (ring_winnable(&ring))
    page_say("verdict", "winnable: one long run");
  else page_say("verdict", "lost: one short run");
}

// The rank of the board whose first letter has gone to the back.
static uint64_t rotated_rank(size_t size, uint64_t rank) {
  uint64_t shifted = rank << 1;
  return (shifted & low_bits(size)) | shifted >> size;
}

static bool split_wins(Small small) {
  Board board = small_as_board(&small);
  Split split;
  need_memory(split_board(&board, &split));
  return split.winnable;
}

// Prints a ring's line, if this is the first of its boards by rank.
static void print_ring(size_t size, uint64_t first) {
  size_t boards = 0, winnable = 0;
  uint64_t rank = first;
  do {
    if (rank < first) return;
    boards++;
    winnable += split_wins(small_by_rank(size, rank));
    rank = rotated_rank(size, rank);
  } while (rank != first);
  Small small = small_by_rank(size, first);
  Board board = small_as_board(&small);
  Ring ring = ring_of(&board);
  Shape shape = ring_shape(&ring);
  printf("%s  runs %-2zu  gap %-2zu  winnable rotations: %zu of %zu\n",
         spell_small(small).text, shape.runs, shape.gap, winnable, boards);
}

void table_of_rings(size_t size) {
  for (uint64_t rank = 0; rank < boards_of_length(size); rank++)
    print_ring(size, rank);
}
