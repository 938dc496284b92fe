// Appendix E: chapter 4's deletions, hundreds at a time.
#ifndef SPEED_BATCH_H
#define SPEED_BATCH_H

#include "04-winning-moves/moves.h"

enum { BATCH = 512 }; // the most deletions in a batch

// Deletion i takes the run of length[i] letters at position at[i]. After
// the last length come four 0s, so a loop may go by fours.
typedef struct {
  size_t count;
  uint32_t at[BATCH + 4], length[BATCH + 4];
} Batch;

// Hears the next deletions: one or more.
typedef void BatchSink(void *context, const Batch *batch);

// Reports the same deletions as play_runs, by filling *batch again and
// again. Every batch but the last is full, and the last stays in *batch.
// Needs a board of 1 to 2^31 letters. O(letters).
void play_batches(const Plan *plan, Batch *batch, BatchSink *sink,
                  void *context);

#endif
