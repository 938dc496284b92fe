// Times chapter 12's fast functions beside the plain ones, for the report
// of `make practice-12`. It judges nothing. Each line that it prints is
// FUNCTION,PLAIN_FUNCTION,INPUT IN WORDS,NANOSECONDS,PLAIN_NANOSECONDS
#include "12-speed/speed.h"
#include "families/families.h"
#include "io/program.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { ROUNDS = 3 };

static Tables tables = {.summarise = summarise_block};

// Returns a part of its answer, so that the work can't be left out.
typedef int64_t Work(const Board *board);

static int64_t ring_by_letters(const Board *board) {
  return (int64_t)ring_of(board).changes;
}

static int64_t ring_by_words(const Board *board) {
  Ring ring = {0};
  ring_add_chunk(&ring, board);
  return (int64_t)ring.changes;
}

static int64_t value_by_steps(const Board *board) {
  return records_value(board).score;
}

static int64_t value_by_leaps(const Board *board) {
  Value value = {0};
  need_memory(fast_value(&tables, board, &value));
  return value.score;
}

typedef struct {
  const char *name, *plain_name;
  Work *fast, *plain;
} Pair;

static volatile int64_t answer; // so that no work is optimised away

// The least processor time of a few rounds. The first fills the tables.
static double nanoseconds(Work *work, const Board *boards, size_t count) {
  clock_t least = 0;
  for (int round = 0; round < ROUNDS; round++) {
    clock_t start = clock();
    for (size_t i = 0; i < count; i++) answer ^= work(&boards[i]);
    clock_t took = clock() - start;
    if (round == 0 || took < least) least = took;
  }
  return 1e9 * (double)(least > 0 ? least : 1) / CLOCKS_PER_SEC;
}

static void report(Pair pair, const char *input, const char *family,
                   size_t count, size_t length) {
  Board *boards = calloc(count, sizeof *boards);
  need_memory(boards != NULL);
  for (size_t i = 0; i < count; i++)
    need_memory(family_board(family_named(family), ABBA, length, i + 1,
                             &boards[i]));
  printf("%s,%s,%s,%.0f,%.0f\n", pair.name, pair.plain_name, input,
         nanoseconds(pair.fast, boards, count),
         nanoseconds(pair.plain, boards, count));
  for (size_t i = 0; i < count; i++) board_free(&boards[i]);
  free(boards);
}

int main(void) {
  Pair ring = {"ring_add_chunk", "ring_of", ring_by_words, ring_by_letters};
  Pair value = {"fast_value", "records_value", value_by_leaps,
                value_by_steps};
  report(ring, "a million random letters", "random", 1, 1000000);
  report(value, "a million hovering letters", "hovering", 1, 1000000);
  report(value, "10000 boards of 30 letters", "random", 10000, 30);
  report(value, "20000 boards of 9 letters", "random", 20000, 9);
  tables_free(&tables);
  return 0;
}
