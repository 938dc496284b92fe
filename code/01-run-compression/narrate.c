#include "01-run-compression/narrate.h"

#include "00-twos-and-threes/narrate.h"
#include "01-run-compression/words.h"
#include "io/program.h"

#include <stdio.h>

// The most runs for which the stage shows moves, and fills the table.
enum { FLAG_SEARCH_RUNS = 20, INTERVAL_TABLE_RUNS = 1000 };

void write_run(const void *runs, size_t run, char text[CELL_SIZE]) {
  snprintf(text, CELL_SIZE, "%c%zu", letter_name(run_letter(runs, run)),
           ((const Runs *)runs)->lengths[run]);
}

void write_flag(const void *flags, size_t run, char text[CELL_SIZE]) {
  snprintf(text, CELL_SIZE, "%d", ((const Flags *)flags)->is_long[run]);
}

void narrate_flags(const Board *board, Span mark) {
  Runs runs;
  Flags flags;
  need_memory(flags_init(&flags, board));
  need_memory(runs_init(&runs, board));
  PageRow rows[] = {{"runs", write_run, &runs},
                    {"flags", write_flag, &flags}};
  page_grid((Grid){rows, 2, runs.count, mark, true});
  runs_free(&runs);
  flags_free(&flags);
}

static void write_word_flag(const void *word, size_t at,
                            char text[CELL_SIZE]) {
  snprintf(text, CELL_SIZE, "%d", small_letter(*(const Small *)word, at));
}

// The brackets hold the flags that the move replaces or removes.
static void narrate_flag_move(Small word, size_t at) {
  bool inner = at > 0 && at + 1 < word.length;
  PageRow row = {inner ? "inner" : "end", write_word_flag, &word};
  Span mark = {at - inner, at + 1 + inner};
  page_grid((Grid){&row, 1, word.length, mark, false});
}

// Needs a winnable word. Plays the leftmost winning move each time.
static void narrate_flag_win(const Flags *flags) {
  Small word = word_from_flags(flags);
  Memo memo;
  need_memory(memo_init(&memo));
  for (size_t at = 0; at < word.length;) {
    if ((word.bits >> at & 1) && flag_search(flag_move(word, at), &memo)) {
      narrate_flag_move(word, at);
      word = flag_move(word, at);
      at = 0;
    } else at++;
  }
  memo_free(&memo);
}

static void narrate_table_verdict(const Flags *flags) {
  bool winnable;
  need_memory(table_winnable(flags, &winnable));
  if (winnable && flags->count <= FLAG_SEARCH_RUNS) narrate_flag_win(flags);
  page_say("verdict", "%s", winnable ? "winnable" : "lost");
}

void narrate_flag_game(const Board *board) {
  narrate_flags(board, NO_MARK);
  Flags flags;
  need_memory(flags_init(&flags, board));
  if (flags.count <= INTERVAL_TABLE_RUNS) narrate_table_verdict(&flags);
  else
    page_say("verdict",
             "not yet: %zu runs, and the table stops at %d. Chapter %d "
             "decides this board.",
             flags.count, INTERVAL_TABLE_RUNS, flags.count % 2 ? 2 : 3);
  flags_free(&flags);
}

void table_of_flag_words(size_t length) {
  table_by_verdict(length, "01", flag_search);
}
