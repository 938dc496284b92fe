// Timing work that changes its runs. Each repeat needs a fresh copy of
// them, and the copying counts towards the time.
#ifndef TRIAL_OF_RUNS_H
#define TRIAL_OF_RUNS_H

#include "01-run-compression/runs.h"
#include "support/measure.h"

#include <stdlib.h>
#include <string.h>

typedef size_t RunWork(Runs *runs);

typedef struct {
  RunWork *work;
  Runs runs;
  size_t *scratch;
} RunTrial;

static inline uint64_t work_on_a_copy(const void *input) {
  const RunTrial *trial = input;
  Runs runs = {trial->scratch, trial->runs.count, trial->runs.first};
  memcpy(runs.lengths, trial->runs.lengths, runs.count * sizeof(size_t));
  return trial->work(&runs);
}

// As time_family, but the board is compressed before the clock starts.
static inline void time_on_runs(const char *series, const char *family,
                                size_t length, RunWork *work) {
  Board board = {0};
  RunTrial trial = {.work = work};
  need_memory(family_board(family_named(family), ABBA, length, 1, &board) &&
              runs_init(&trial.runs, &board));
  trial.scratch = calloc(trial.runs.count, sizeof(size_t));
  need_memory(trial.scratch != NULL);
  time_row(series, length, work_on_a_copy, &trial);
  free(trial.scratch);
  runs_free(&trial.runs);
  board_free(&board);
}

#endif
