#include "support/measure.h"
#include "01-run-compression/words.h"
#include "03-even-split/split.h"

static uint64_t by_rescanning(const void *flags) {
  return split_by_rescanning(flags).cut;
}

static uint64_t by_table(const void *flags) {
  Split split;
  need_memory(find_split(flags, &split));
  return split.cut;
}

// An alternating board is the worst case: no cut works, and its one gap
// fills every part.
static void time_sizes(const char *series, size_t most, Work *work) {
  for (size_t power = 10; power <= most; power *= 10)
    for (size_t n = power; n <= 3 * power && n <= most; n += 2 * power) {
      Board board = {0};
      Flags flags;
      need_memory(
          family_board(family_named("alternating"), TWOS, n, 1, &board));
      need_memory(flags_init(&flags, &board));
      time_row(series, n, work, &flags);
      flags_free(&flags);
      board_free(&board);
    }
}

static void runtime(void) {
  time_sizes("rescanning", 30000, by_rescanning);
  time_sizes("gap table", 1000000, by_table);
}

static bool any_cut(const Flags *flags) { return by_table(flags) > 0; }

static bool outermost_cut(const Flags *flags) {
  size_t m = flags->count;
  return (flags->is_long[0] && !is_blocked(flags, (Span){1, m})) ||
         (flags->is_long[m - 1] && !is_blocked(flags, (Span){0, m - 1}));
}

static void count_words(const char *series, size_t least,
                        bool (*wins)(const Flags *flags)) {
  for (size_t m = least; m <= (all_rows() ? 20 : 14); m += 2) {
    bool is_long[SMALL_LIMIT];
    uint64_t won = 0;
    for (uint64_t bits = 0; bits < boards_of_length(m); bits++) {
      Flags flags = flags_from_word((Small){bits, m}, is_long);
      won += wins(&flags);
    }
    exact_row(series, m, won, boards_of_length(m));
  }
}

static void win_rate(void) {
  count_words("odd", 1, any_cut);
  count_words("even", 2, any_cut);
  count_words("outermost", 2, outermost_cut);
}

int main(int argc, char **argv) {
  return measure_main(argc, argv, runtime, win_rate);
}
