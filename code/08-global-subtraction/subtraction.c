#include "08-global-subtraction/subtraction.h"

int boundary_balance(const Runs *runs) {
  if (runs->count == 0 || runs->count % 2 == 1) return 0;
  return runs->first == A ? 1 : -1;
}

// Deletes the last letter of a run and the first letter of the next.
static void delete_pair_after(Runs *runs, size_t run) {
  runs->lengths[run]--;
  runs->lengths[run + 1]--;
}

// Drops the empty runs, and merges the neighbours that this brings
// together.
static void close_up(Runs *runs) {
  Runs kept = {runs->lengths, 0, runs->first};
  for (size_t run = 0; run < runs->count; run++) {
    size_t length = runs->lengths[run];
    Letter letter = run_letter(runs, run);
    if (length == 0) continue;
    if (kept.count == 0) kept.first = letter;
    if (letter == run_letter(&kept, kept.count))
      kept.lengths[kept.count++] = length;
    else kept.lengths[kept.count - 1] += length;
  }
  *runs = kept;
}

static void need_long_inner_runs(const Runs *runs) {
  for (size_t run = 1; run + 1 < runs->count; run++)
    NEEDS(runs->lengths[run] >= 2);
}

void subtract_locally(Runs *runs, size_t run) {
  NEEDS(run > 0 && run + 1 < runs->count);
  need_long_inner_runs(runs);
  delete_pair_after(runs, run - 1);
  delete_pair_after(runs, run);
  close_up(runs);
}

int subtract_globally(Runs *runs) {
  need_long_inner_runs(runs);
  int balance = boundary_balance(runs);
  for (size_t run = 0; run + 1 < runs->count; run++)
    delete_pair_after(runs, run);
  close_up(runs);
  return balance;
}
