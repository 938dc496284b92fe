#include "12-speed/moves/cut.h"

#include "12-speed/speed.h"
#include "base/cursor.h"

// A run's number, and the position where it starts.
typedef struct {
  size_t run, at;
} Finger;

static bool is_boundary(const Board *board, size_t at) {
  return at == 0 || at == board->length ||
         board_letter(board, at) != board_letter(board, at - 1);
}

// A whole word of changes is passed in one stride.
static size_t stride(const Board *board, size_t start) {
  return start % 64 == 0 && changes_at(board, start) == UINT64_MAX ? 64 : 1;
}

// Moves the finger on to a run, and returns the runs of the gap there:
// none, if that run is long. In a gap, a run is a letter.
static Span gap_at(const Board *board, Finger *finger, size_t run) {
  size_t at = runs_beyond(board, finger->at, run - finger->run);
  *finger = (Finger){run, at};
  size_t begin = at, end = at;
  while (end < board->length && is_boundary(board, end + 1))
    end += stride(board, end + 1);
  while (end > at && begin > 0 && is_boundary(board, begin - 1))
    begin -= begin >= 64 ? stride(board, begin - 64) : 1;
  return (Span){run - (at - begin), run + (end - at)};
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
