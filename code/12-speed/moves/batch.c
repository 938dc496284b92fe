#include "12-speed/moves/batch.h"

#include "12-speed/moves/distances.h"
#include "12-speed/moves/four.h"

// Chapter 4's Hole, in numbers of half the size.
typedef struct {
  uint32_t begin, end, gone;
} Hole32;

// Room for a 0, a batch of distances, and the spare ones.
enum { LIST = 1 + BATCH + WORD_BITS };

// Widens the hole `count` >= 1 times, and adds the deletions to a batch
// that has room for them.
static Hole32 widen_in_bulk(const Board *board, Hole32 hole, size_t count,
                            Batch *batch) {
  static uint32_t left[LIST], right[LIST]; // entry 0 is always 0
  list_distances(left + 1, count, board, hole.begin, LEFTWARDS);
  list_distances(right + 1, count, board, hole.end, RIGHTWARDS);
  uint32_t *at = batch->at + batch->count;
  uint32_t *length = batch->length + batch->count;
  for (size_t i = 0; i < count; i += 4) {
    Four before = four_at(left + i) + four_at(right + i);
    Four after = four_at(left + i + 1) + four_at(right + i + 1);
    put_four(at + i, hole.begin - four_at(left + i + 1));
    put_four(length + i, after - before);
  }
  length[0] += hole.end - hole.begin - hole.gone; // the bridge, if any
  batch->count += count;
  uint32_t begin = hole.begin - left[count], end = hole.end + right[count];
  return (Hole32){begin, end, end - begin};
}

typedef struct {
  const Board *board;
  Batch *batch;
  BatchSink *sink;
  void *context;
} Batcher;

static void send_batch(const Batcher *batcher) {
  Batch *batch = batcher->batch;
  put_four(batch->length + batch->count, (Four){0});
  batcher->sink(batcher->context, batch);
}

static Hole32 widen_by_batches(const Batcher *batcher, Hole32 hole,
                               size_t times) {
  Batch *batch = batcher->batch;
  while (times > 0) {
    if (batch->count == BATCH) {
      send_batch(batcher);
      batch->count = 0;
    }
    size_t room = BATCH - batch->count, count = times < room ? times : room;
    hole = widen_in_bulk(batcher->board, hole, count, batch);
    times -= count;
  }
  return hole;
}

static Hole32 hole32_in(Pivot pivot) {
  return (Hole32){(uint32_t)pivot.at + 1, (uint32_t)pivot.at + 1, 0};
}

// As chapter 4's play_part.
static void batch_part(const Batcher *batcher, Part part) {
  if (part.runs == 0) return;
  size_t shifts = part.runs / 2 - part.left.run;
  size_t between = part.right.run - shifts - part.left.run;
  Hole32 right = widen_by_batches(batcher, hole32_in(part.right), shifts);
  Hole32 left = widen_by_batches(batcher, hole32_in(part.left), between);
  Hole32 both = {left.begin, right.end, left.gone + right.gone};
  widen_by_batches(batcher, both, part.left.run + 1 - between);
}

void play_batches(const Plan *plan, Batch *batch, BatchSink *sink,
                  void *context) {
  NEEDS(plan->board->length > 0 && plan->board->length <= 1U << 31);
  Batcher batcher = {plan->board, batch, sink, context};
  batch->count = 0;
  batch_part(&batcher, plan->second);
  batch_part(&batcher, plan->first);
  send_batch(&batcher);
}
