#include "03-even-split/narrate.h"

#include "01-run-compression/narrate.h"
#include "01-run-compression/words.h"
#include "02-odd-length-criterion/narrate.h"
#include "io/program.h"
#include "io/spell.h"

#include <stdio.h>

typedef struct {
  char text[64];
} Range;

// "cut 3", or "cuts 3 to 7".
static Range name_range(const char *noun, size_t first, size_t last) {
  Range range;
  snprintf(range.text, sizeof range.text,
           first == last ? "%s %zu" : "%ss %zu to %zu", noun, first, last);
  return range;
}

// A gap of the whole word, and the side of a cut where it does harm.
typedef struct {
  Span gap;
  bool on_left;
} Culprit;

static Span side_of(const Flags *flags, size_t cut, bool on_left) {
  return on_left ? (Span){0, cut} : (Span){cut, flags->count};
}

static Culprit suspect(const Flags *flags, size_t cut, bool on_left) {
  Span gap = middle_gap(flags, side_of(flags, cut, on_left));
  if (gap.begin == gap.end) return (Culprit){gap, on_left};
  while (gap.begin > 0 && !flags->is_long[gap.begin - 1]) gap.begin--;
  while (gap.end < flags->count && !flags->is_long[gap.end]) gap.end++;
  return (Culprit){gap, on_left};
}

static bool spoils(const Flags *flags, Culprit culprit, size_t cut) {
  Span gap = culprit.gap, part = side_of(flags, cut, culprit.on_left);
  return gap.begin <= middle_of(part) && middle_of(part) < gap.end &&
         gap_blocks(gap.end - gap.begin, part);
}

// Needs a cut that fails. If both sides do, the longer gap is blamed.
static Culprit culprit_of(const Flags *flags, size_t cut) {
  Culprit left = suspect(flags, cut, true);
  Culprit right = suspect(flags, cut, false);
  if (!spoils(flags, left, cut)) return right;
  if (!spoils(flags, right, cut)) return left;
  return left.gap.end - left.gap.begin < right.gap.end - right.gap.begin
             ? right
             : left;
}

// One line for all the neighbouring cuts that one gap spoils. A gap must
// be half as long as the part that it blocks, so the lines are few.
static void narrate_failures(const Flags *flags, size_t before) {
  for (size_t cut = 1; cut < before; cut += 2) {
    size_t first = cut;
    Culprit culprit = culprit_of(flags, cut);
    while (cut + 2 < before && spoils(flags, culprit, cut + 2)) cut += 2;
    page_say(first == 1 ? "failed" : "",
             "%s: the gap at %s blocks the %s part",
             name_range("cut", first, cut).text,
             name_range("run", culprit.gap.begin + 1, culprit.gap.end).text,
             culprit.on_left ? "left" : "right");
  }
}

static void narrate_cuts(const Flags *flags, Split split) {
  narrate_failures(flags, split.winnable ? split.cut : split.runs);
  if (!split.winnable) return;
  page_say("split", "cut %zu works: %s and %s", split.cut,
           name_range("run", 1, split.cut).text,
           name_range("run", split.cut + 1, split.runs).text);
  narrate_part("left", flags, side_of(flags, split.cut, true));
  narrate_part("right", flags, side_of(flags, split.cut, false));
}

Split narrate_split(const Board *board) {
  narrate_flags(board, NO_MARK);
  Flags flags;
  Split split;
  need_memory(flags_init(&flags, board));
  need_memory(find_split(&flags, &split));
  if (flags.count % 2 == 0) narrate_cuts(&flags, split);
  else narrate_part("one part", &flags, (Span){0, flags.count});
  page_say("verdict", "%s", split.winnable ? "winnable" : "lost");
  flags_free(&flags);
  return split;
}

static void print_split_word(Small word) {
  bool is_long[SMALL_LIMIT];
  Flags flags = flags_from_word(word, is_long);
  Split split = split_by_rescanning(&flags);
  printf("%s  %s", spell_word(word).text,
         split.winnable ? "winnable  " : "lost");
  for (size_t at = 0; split.winnable && at < word.length; at++)
    printf("%s%d", at == split.cut ? "|" : "", is_long[at]);
  putchar('\n');
}

void table_of_splits(size_t size) {
  for (uint64_t rank = 0; rank < boards_of_length(size); rank++)
    print_split_word(small_by_rank(size, rank));
}
