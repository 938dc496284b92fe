#include "01-run-compression/narrate.h"

#include "base/program.h"

#include <stdio.h>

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
