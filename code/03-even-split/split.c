#include "03-even-split/split.h"

#include <stdlib.h>

Split split_by_rescanning(const Flags *flags) {
  size_t m = flags->count;
  if (m % 2 == 1 && !is_blocked(flags, (Span){0, m}))
    return (Split){true, m, m};
  for (size_t cut = 1; m % 2 == 0 && cut < m; cut += 2)
    if (!is_blocked(flags, (Span){0, cut}) &&
        !is_blocked(flags, (Span){cut, m}))
      return (Split){true, cut, m};
  return (Split){m == 0, 0, m};
}

// Afterwards gaps[i] is the length of the gap that holds flag i, or 0 if
// that flag is 1.
static void measure_gaps(const Flags *flags, size_t *gaps) {
  size_t zeros = 0;
  for (size_t i = 0; i < flags->count; i++) {
    zeros = flags->is_long[i] ? 0 : zeros + 1;
    gaps[i] = zeros;
  }
  // Only a gap's last flag knows the whole length. Pass it back.
  for (size_t i = flags->count - 1; i > 0; i--)
    if (gaps[i - 1] > 0 && gaps[i] > 0) gaps[i - 1] = gaps[i];
}

static bool part_wins(const size_t *gaps, Span part) {
  return !gap_blocks(gaps[middle_of(part)], part);
}

// The smallest cut that works, or 0.
static size_t first_cut(const size_t *gaps, size_t m) {
  if (m % 2 == 1) return part_wins(gaps, (Span){0, m}) ? m : 0;
  for (size_t cut = 1; cut < m; cut += 2)
    if (part_wins(gaps, (Span){0, cut}) && part_wins(gaps, (Span){cut, m}))
      return cut;
  return 0;
}

bool find_split(const Flags *flags, Split *split) {
  *split = (Split){true, 0, 0};
  if (flags->count == 0) return true;
  size_t *gaps = calloc(flags->count, sizeof *gaps);
  if (!gaps) return false;
  measure_gaps(flags, gaps);
  size_t cut = first_cut(gaps, flags->count);
  *split = (Split){cut > 0, cut, flags->count};
  free(gaps);
  return true;
}

bool split_board(const Board *board, Split *split) {
  Flags flags;
  if (!flags_init(&flags, board)) return false;
  bool enough_memory = find_split(&flags, split);
  flags_free(&flags);
  return enough_memory;
}
