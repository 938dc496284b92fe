#include "00-twos-and-threes/wall.h"
#include "01-run-compression/words.h"

static uint64_t by_flag_search(const void *board) {
  Flags flags;
  need_memory(flags_init(&flags, board));
  Small word = word_from_flags(&flags);
  flags_free(&flags);
  return with_blank_memo(flag_search, word);
}

static bool table_says(const Flags *flags) {
  bool winnable;
  need_memory(table_winnable(flags, &winnable));
  return winnable;
}

static uint64_t by_table(const void *board) {
  Flags flags;
  need_memory(flags_init(&flags, board));
  bool winnable = table_says(&flags);
  flags_free(&flags);
  return winnable;
}

static void runtime(void) {
  for (size_t t = 2; t <= 10; t += 2)
    time_wall("search", t, search_with_memo);
  for (size_t t = 2; t <= 14; t += 2)
    time_wall("flag search", t, by_flag_search);
  const size_t sizes[] = {2, 4, 6, 10, 14, 25, 50, 100, 200};
  for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++)
    time_wall("table", sizes[i], by_table);
}

static void count_words(size_t length, Memo *memo) {
  uint64_t won = 0;
  for (uint64_t bits = 0; bits < boards_of_length(length); bits++)
    won += flag_search((Small){bits, length}, memo);
  exact_row("winnable", length, won, boards_of_length(length));
}

static void sample_words(size_t length) {
  enum { SAMPLES = 2000 };
  Random random = {length};
  bool is_long[SMALL_LIMIT];
  uint64_t won = 0;
  for (int sample = 0; sample < SAMPLES; sample++) {
    for (size_t at = 0; at < length; at++)
      is_long[at] = random_below(&random, 2);
    won += table_says(&(Flags){is_long, length});
  }
  sampled_row("sampled", length, won, SAMPLES);
}

static void win_rate(void) {
  Memo memo;
  need_memory(memo_init(&memo));
  for (size_t length = 1; length <= 18; length++)
    if (length <= 14 || all_rows()) count_words(length, &memo);
  memo_free(&memo);
  for (size_t length = 19; length <= 26; length++)
    if (length == 19 || all_rows()) sample_words(length);
}

int main(int argc, char **argv) {
  return measure_main(argc, argv, runtime, win_rate);
}
