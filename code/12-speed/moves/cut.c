#include "12-speed/moves/cut.h"

#include "12-speed/moves/boundaries.h"

// The word ABAB... or BABA..., whichever agrees with the letter at `at`.
static uint64_t alternation_at(const Board *board, size_t at) {
  bool abab = board_letter(board, at) == at % 2;
  return abab ? 0xAAAAAAAAAAAAAAAAU : 0x5555555555555555U;
}

// A repeat is a position that is not a boundary. This is the first one
// after `at`; there is always one, just past the end of the board.
static size_t repeat_after(const Board *board, size_t at) {
  uint64_t alternation = alternation_at(board, at);
  size_t i = at / WORD_BITS, last = (board->length - 1) / WORD_BITS;
  uint64_t slips = (board->words[i] ^ alternation) & ~low_bits(at % 64);
  while (slips == 0 && i < last) slips = board->words[++i] ^ alternation;
  size_t repeat = slips ? i * WORD_BITS + lowest_one(slips) : SIZE_MAX;
  return repeat < board->length ? repeat : board->length + 1;
}

// The position just after the last repeat before `at`, or 0 if none is.
static size_t past_repeat_before(const Board *board, size_t at) {
  uint64_t alternation = alternation_at(board, at);
  size_t i = at / WORD_BITS;
  uint64_t slips = (board->words[i] ^ alternation) & low_bits(at % 64);
  while (slips == 0 && i > 0) slips = board->words[--i] ^ alternation;
  return slips ? i * WORD_BITS + highest_one(slips) + 2 : 0;
}

// A run's number, and the position where it starts.
typedef struct {
  size_t run, at;
} Finger;

// Moves the finger on to a run, and returns the runs of the gap there:
// none, if that run is long. In a gap, a run is a letter.
static Span gap_at(const Board *board, Finger *finger, size_t run) {
  size_t at = runs_beyond(board, finger->at, run - finger->run);
  *finger = (Finger){run, at};
  size_t ahead = repeat_after(board, at) - 1 - at;
  size_t behind = ahead > 0 ? at - past_repeat_before(board, at) : 0;
  return (Span){run - behind, run + ahead};
}

// The smallest cut that works on a board of 2h runs, or 0.
static size_t jump_to_cut(const Board *board, size_t h) {
  Finger left_finger = {0, 0}, right_finger = {0, 0};
  for (size_t i = 0; i < h;) {
    size_t cut = 2 * i + 1;
    Span gap = gap_at(board, &right_finger, i + h);
    if (gap_blocks(gap.end - gap.begin, (Span){cut, 2 * h})) {
      i = gap.end - h;
      continue;
    }
    gap = gap_at(board, &left_finger, i);
    size_t length = gap.end - gap.begin;
    if (!gap_blocks(length, (Span){0, cut})) return cut;
    i = gap.end <= length ? gap.end : length + 1;
  }
  return 0;
}

static size_t count_runs(const Board *board) {
  size_t boundaries = 0;
  for (size_t start = 0; start <= board->length; start += WORD_BITS)
    boundaries += count_ones(boundaries_at(board, start));
  return boundaries - 1;
}

Split fast_split(const Board *board) {
  NEEDS(board->length > 0);
  size_t runs = count_runs(board), cut = runs;
  if (runs % 2 == 0) cut = jump_to_cut(board, runs / 2);
  else {
    Span gap = gap_at(board, &(Finger){0, 0}, runs / 2);
    if (gap_blocks(gap.end - gap.begin, (Span){0, runs})) cut = 0;
  }
  return (Split){cut > 0, cut, runs};
}

// The pivots are the runs at the two ends of the gap through the middle.
static Part pivots_by_gap(const Board *board, Finger *finger, Span part) {
  size_t middle = middle_of(part);
  Span gap = gap_at(board, finger, middle);
  Pivot right = {gap.end - part.begin, finger->at + (gap.end - middle)};
  Pivot left = right;
  if (gap.end > gap.begin) {
    Cursor cursor = facing_left(board, right.at - (gap.end - gap.begin));
    left = (Pivot){gap.begin - 1 - part.begin, hop_left(&cursor)};
  }
  return (Part){part.end - part.begin, left, right};
}

Plan fast_plan(const Board *board, Split split) {
  NEEDS(split.winnable);
  Finger finger = {0, 0};
  Plan plan = {.board = board};
  plan.first = pivots_by_gap(board, &finger, (Span){0, split.cut});
  if (split.cut < split.runs)
    plan.second =
        pivots_by_gap(board, &finger, (Span){split.cut, split.runs});
  return plan;
}
