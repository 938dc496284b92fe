// What chapter 5 says of a board with its ends joined.
#include "05-ring/ring.h"
#include "bridge.h"
#include "json.h"

// The board with its first `count` letters moved to the end.
static Small turned(Small board, size_t count) {
  insist(count <= board.length && board.length <= FIGURE_LIMIT);
  uint64_t head = board.bits & low_bits(count);
  board.bits = board.bits >> count | head << (board.length - count);
  return board;
}

// The first position from `from` on, round the ring, where a run starts.
static size_t run_start(Small board, size_t from) {
  for (size_t step = 0; step < board.length; step++) {
    size_t at = (from + step) % board.length;
    size_t before = (at + board.length - 1) % board.length;
    if (small_letter(board, at) != small_letter(board, before)) return at;
  }
  return from;
}

// The module gives the longest gap's length. This finds its place, as a
// span of runs that may go on past the last and round to the first.
static Span locate_gap(const Board *board, size_t length) {
  Flags flags;
  insist(flags_init(&flags, board));
  Span gap = {0, 0};
  while (gap.end - gap.begin < length) {
    insist(gap.begin < flags.count);
    if (flags.is_long[gap.end++ % flags.count]) gap.begin = gap.end;
  }
  flags_free(&flags);
  return gap;
}

const char *ask_ring(size_t from) {
  Small small = asked_board();
  Board board = small_as_board(&small);
  insist(small.length > 0);
  Ring ring = ring_of(&board);
  Shape shape = ring_shape(&ring);
  size_t turn = run_start(small, from % small.length);
  Small clean = turned(small, turn);
  Board cut_open = small_as_board(&clean);
  json_begin();
  json_bool("winnable", ring_winnable(&ring));
  json_runs(&cut_open, turn);
  json_span("gap", locate_gap(&cut_open, shape.gap));
  json_small("left", turned(small, 1));
  json_small("right", turned(small, small.length - 1));
  return json_end();
}
