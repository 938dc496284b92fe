#include "12-speed/moves/cut.h"

#include "12-speed/speed.h"
#include "base/cursor.h"

// A run's number, and the position where it starts.
typedef struct {
  size_t run, at;
} Finger;

// Moves the finger on to a run, and returns the runs of the gap there:
// none, if that run is long.
static Span gap_at(const Board *board, Finger *finger, size_t run) {
  size_t at = runs_beyond(board, finger->at, run - finger->run);
  *finger = (Finger){run, at};
  size_t after = 0, before = 0;
  Cursor right = facing_right(board, at), left = facing_left(board, at);
  while (hop_right(&right) == at + after + 1) after++;
  while (after > 0 && hop_left(&left) + before + 1 == at) before++;
  return (Span){run - before, run + after};
}

// Chapter 3's search for a cut, where the board has 2k runs and is known
// to be winnable. The parts' middles are the runs i and i + k.
static size_t jump_to_cut(const Board *board, size_t k) {
  Finger left_finger = {0, 0}, right_finger = {0, 0};
  for (size_t i = 0;;) {
    size_t cut = 2 * i + 1;
    Span left = gap_at(board, &left_finger, i);
    Span right = gap_at(board, &right_finger, i + k);
    size_t left_gap = left.end - left.begin;
    if (gap_blocks(right.end - right.begin, (Span){cut, 2 * k}))
      i = right.end - k;
    else if (gap_blocks(left_gap, (Span){0, cut}))
      i = left.end <= left_gap ? left.end : left_gap + 1;
    else return cut;
  }
}

Split fast_split(const Board *board) {
  Ring ring = {0};
  ring_add_chunk(&ring, board);
  size_t runs = ring.changes + 1;
  if (!ring_winnable(&ring)) return (Split){false, 0, runs};
  size_t cut = runs % 2 == 1 ? runs : jump_to_cut(board, runs / 2);
  return (Split){true, cut, runs};
}
