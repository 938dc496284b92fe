#include "12-speed/moves/print.h"

#include "12-speed/moves/batch.h"
#include "12-speed/moves/cut.h"
#include "12-speed/moves/four.h"
#include "12-speed/moves/lines.h"
#include "io/output.h"

// Has the compiler favour the case in which the condition is false.
#define SELDOM(condition) __builtin_expect(condition, 0)

// Where to go on writing, after the text that ends at `end`.
static inline char *room_after(char *end) {
  if (SELDOM(end >= output.buffer + OUTPUT_BUFFER)) {
    output_keep(end);
    return output_room();
  }
  return end;
}

typedef struct {
  uint8_t count;
  char first, second;
} Bites;

// The last moves of a run, by how many letters it has left.
static const Bites LAST_BITES[] = {[2] = {1, '2', ' '},
                                   [3] = {1, '3', ' '},
                                   [4] = {2, '2', '2'},
                                   [5] = {2, '3', '2'},
                                   [6] = {2, '3', '3'}};

static inline char *print_run(char *text, Line line, size_t width,
                              size_t length) {
  for (; length > 6; length -= 3) {
    memcpy(text, &line, sizeof line);
    text = room_after(text + width);
  }
  memcpy(text, &line, sizeof line);
  memcpy(text + width, &line, sizeof line);
  text[width - 2] = LAST_BITES[length].first;
  text[2 * width - 2] = LAST_BITES[length].second;
  return room_after(text + width * LAST_BITES[length].count);
}

static void print_batch(void *context, const Batch *batch) {
  (void)context;
  char *text = output_room();
  Head head = {.least = SIZE_MAX};
  for (size_t i = 0, count = batch->count; i < count; i++) {
    uint32_t position = batch->at[i] + 1;
    if (SELDOM(position < head.least)) head = head_of(position);
    text = print_run(text, line_for(head, position), head.width,
                     batch->length[i]);
  }
  output_keep(text);
}

static void count_batch(void *total, const Batch *batch) {
  Four moves = {0};
  for (size_t i = 0; i < batch->count; i += 4)
    moves += (four_at(batch->length + i) + 2) / 3;
  *(size_t *)total += moves[0] + moves[1] + moves[2] + moves[3];
}

void print_plan(const Plan *plan) {
  Batch batch;
  size_t moves = 0;
  play_batches(plan, &batch, count_batch, &moves);
  output_keep(write_decimal(output_room(), moves));
  output_text("\n");
  if (moves <= BATCH) print_batch(NULL, &batch); // it holds the whole game
  else play_batches(plan, &batch, print_batch, NULL);
}

void print_answer(const Board *board) {
  Split split = fast_split(board);
  if (split.winnable) {
    Plan plan = fast_plan(board, split);
    print_plan(&plan);
  } else output_text("-1\n");
}
