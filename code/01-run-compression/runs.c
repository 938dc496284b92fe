#include "01-run-compression/runs.h"

#include <stdlib.h>

static bool starts_run(const Board *board, size_t at) {
  return at == 0 || board_letter(board, at) != board_letter(board, at - 1);
}

bool runs_init(Runs *runs, const Board *board) {
  *runs = (Runs){0};
  if (board->length == 0) return true;
  for (size_t at = 0; at < board->length; at++)
    runs->count += starts_run(board, at);
  runs->lengths = calloc(runs->count, sizeof *runs->lengths);
  if (!runs->lengths) return false;
  runs->first = board_letter(board, 0);
  for (size_t at = 0, started = 0; at < board->length; at++) {
    started += starts_run(board, at);
    runs->lengths[started - 1]++;
  }
  return true;
}

void runs_free(Runs *runs) {
  free(runs->lengths);
  *runs = (Runs){0};
}

Letter run_letter(const Runs *runs, size_t run) {
  return run % 2 == 0 ? runs->first : other_letter(runs->first);
}

bool flags_init(Flags *flags, const Board *board) {
  Runs runs;
  if (!runs_init(&runs, board)) return false;
  // One spare flag, since asking for no bytes may look like a failure.
  *flags = (Flags){calloc(runs.count + 1, sizeof(bool)), runs.count};
  for (size_t run = 0; flags->is_long && run < runs.count; run++)
    flags->is_long[run] = runs.lengths[run] >= 2;
  runs_free(&runs);
  return flags->is_long != NULL;
}

void flags_free(Flags *flags) {
  free(flags->is_long);
  *flags = (Flags){0};
}

Small flag_move(Small word, size_t at) {
  NEEDS(at < word.length && (word.bits >> at & 1));
  if (at == 0 || at == word.length - 1) return small_delete(word, at, 1);
  // x1y becomes 1: drop the two neighbours, the right one first.
  return small_delete(small_delete(word, at + 1, 1), at - 1, 1);
}

bool flag_search(Small word, Memo *memo) {
  bool won = word.length == 0;
  if (memo_recall(memo, small_key(word), &won)) return won;
  for (size_t at = 0; at < word.length && !won; at++)
    won = (word.bits >> at & 1) && flag_search(flag_move(word, at), memo);
  return memo_remember(memo, small_key(word), won);
}

// One cell for each stretch of runs, from `begin` up to but not
// including `end`: can that stretch, taken alone, be emptied?
typedef struct {
  bool *cells;
  size_t side;
} Table;

static bool *cell(Table table, size_t begin, size_t end) {
  return &table.cells[begin * table.side + end];
}

static bool two_stretches(Table table, size_t begin, size_t end) {
  for (size_t cut = begin + 1; cut < end; cut++)
    if (*cell(table, begin, cut) && *cell(table, cut, end)) return true;
  return false;
}

static bool ends_meet(Table table, size_t begin, size_t end) {
  if ((end - begin) % 2 == 0) return false; // their letters differ
  if (*cell(table, begin + 1, end - 1)) return true;
  for (size_t third = begin + 2; third < end - 1; third += 2)
    if (*cell(table, begin + 1, third) && *cell(table, third + 1, end - 1))
      return true;
  return false;
}

bool table_winnable(const Flags *flags, bool *winnable) {
  size_t m = flags->count;
  Table table = {calloc(m + 1, (m + 1) * sizeof(bool)), m + 1};
  if (!table.cells) return false;
  for (size_t run = 0; run < m; run++)
    *cell(table, run, run + 1) = flags->is_long[run];
  for (size_t width = 2; width <= m; width++)
    for (size_t begin = 0, end = width; end <= m; begin++, end++)
      *cell(table, begin, end) =
          two_stretches(table, begin, end) || ends_meet(table, begin, end);
  *winnable = m == 0 || *cell(table, 0, m);
  free(table.cells);
  return true;
}
