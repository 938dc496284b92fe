#include "04-winning-moves/slow/slow.h"

#include "io/program.h"

// The number of the run that the safe move deletes in the last part.
static size_t safe_run(const Board *board) {
  Flags flags;
  Split split;
  need_memory(flags_init(&flags, board));
  need_memory(find_split(&flags, &split));
  NEEDS(split.winnable);
  Span last_part = {split.cut < split.runs ? split.cut : 0, split.runs};
  size_t run = middle_gap(&flags, last_part).end;
  flags_free(&flags);
  return run;
}

void play_slowly(Board *board, RunSink *sink, void *context) {
  while (board->length > 0) {
    Runs runs;
    need_memory(runs_init(&runs, board));
    size_t run = safe_run(board), at = 0;
    for (size_t i = 0; i < run; i++) at += runs.lengths[i];
    sink(context, at, runs.lengths[run]);
    board_delete(board, (Span){at, at + runs.lengths[run]});
    runs_free(&runs);
  }
}
