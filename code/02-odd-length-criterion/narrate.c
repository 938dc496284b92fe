#include "02-odd-length-criterion/narrate.h"

#include "01-run-compression/narrate.h"
#include "01-run-compression/words.h"
#include "io/program.h"

#include <stdio.h>

void narrate_part(const char *label, const Flags *flags, Span part) {
  size_t runs = part.end - part.begin, middle = middle_of(part) + 1;
  Span gap = middle_gap(flags, part);
  bool blocked = is_blocked(flags, part);
  page_say(label, "%zu run%s, so k = %zu; the middle is run %zu", runs,
           runs == 1 ? "" : "s", runs / 2, middle);
  if (gap.begin == gap.end) page_say("", "its flag is 1: not blocked");
  else
    page_say("", "it lies in a gap of %zu, %s", gap.end - gap.begin,
             blocked ? "at least k: blocked" : "less than k: not blocked");
}

static void narrate_odd_board(const Board *board, const Flags *flags) {
  Span whole = {0, flags->count};
  Span mark = middle_gap(flags, whole);
  if (mark.begin == mark.end) mark.end++;
  narrate_flags(board, mark);
  narrate_part("middle", flags, whole);
  page_say("verdict", "%s", is_blocked(flags, whole) ? "lost" : "winnable");
}

void narrate_criterion(const Board *board) {
  Flags flags;
  need_memory(flags_init(&flags, board));
  if (flags.count % 2 == 1) narrate_odd_board(board, &flags);
  else {
    narrate_flags(board, NO_MARK);
    page_say("verdict",
             "not yet: %zu runs have no middle. Chapter 3 decides this "
             "board.",
             flags.count);
  }
  flags_free(&flags);
}

// Spaces stand in for absent brackets, to keep the columns straight.
static void print_gap_row(const Flags *flags) {
  Span whole = {0, flags->count};
  Span gap = middle_gap(flags, whole);
  for (size_t at = 0; at < flags->count; at++) {
    if (at == gap.begin) putchar(gap.begin < gap.end ? '[' : ' ');
    putchar(flags->is_long[at] ? '1' : '0');
    if (at + 1 == gap.end && gap.begin < gap.end) putchar(']');
    if (at == gap.end && gap.begin == gap.end) putchar(' ');
  }
  bool winnable;
  need_memory(table_winnable(flags, &winnable));
  printf("  gap %-2zu  %-11s  %s\n", gap.end - gap.begin,
         is_blocked(flags, whole) ? "blocked" : "not blocked",
         winnable ? "winnable" : "lost");
}

void table_of_gaps(size_t length) {
  NEEDS(length <= SMALL_LIMIT);
  if (length % 2 == 0) {
    printf("%zu flags have no middle. Chapter 3 decides them.\n", length);
    return;
  }
  printf("k = %zu; the last column is the interval table's verdict\n",
         length / 2);
  bool is_long[SMALL_LIMIT];
  for (uint64_t rank = 0; rank < boards_of_length(length); rank++) {
    Flags flags = flags_from_word(small_by_rank(length, rank), is_long);
    print_gap_row(&flags);
  }
}
