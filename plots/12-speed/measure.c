#include "support/measure.h"
#include "09-final-verdict/verdict.h"
#include "12-speed/moves/cut.h"
#include "12-speed/moves/print.h"
#include "12-speed/vector/block.h"
#include "12-speed/vector/pack.h"
#include "io/output.h"
#include "io/reader.h"
#include "io/spell.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { LONG = 10000000, CONTEST = 1000000 };

static Tables plain_tables = {.summarise = summarise_block};
static Tables vector_tables = {.summarise = summarise_quickly};

// ---- Ways to answer, once the board is read

static uint64_t by_reduction(const void *board) {
  Value value;
  need_memory(reduce_board(board, &value));
  return value.star;
}

static uint64_t by_records(const void *board) {
  return records_value(board).star;
}

// Skips the word if even its worst order of letters could set no record.
static void skip_or_step(Walk *walk, uint64_t word, bool from_right) {
  int64_t bs = (int64_t)count_ones(word), as = 64 - bs;
  if (walk->height + as <= walk->reach && walk->height - bs >= -walk->reach)
    walk->height += as - bs;
  else
    for (size_t i = 0; i < 64; i++)
      walk_step(walk, word >> (from_right ? 63 - i : i) & 1);
}

// The idea that didn't pay. Needs a whole number of words.
static uint64_t by_skipping(const void *input) {
  const Board *board = input;
  Walk left = {0}, right = {0};
  for (size_t i = 0, words = board->length / 64; i < words; i++) {
    skip_or_step(&left, board->words[i], false);
    skip_or_step(&right, board->words[words - 1 - i], true);
  }
  return value_of_walks(&left, &right, board->length).star;
}

static Value value_with(Tables *tables, const Board *board) {
  Value value;
  need_memory(fast_value(tables, board, &value));
  return value;
}

static uint64_t by_blocks(const void *board) {
  return value_with(&plain_tables, board).star;
}

// With a table in which no primer has a record, both walks start afresh.
static uint64_t by_fresh_walks(const void *board) {
  static uint8_t no_records[PIECES][2][2];
  static Tables tables = {.summarise = summarise_block,
                          .primers = no_records};
  if (!tables.pieces) tables.pieces = summarise_pieces();
  need_memory(tables.pieces != NULL);
  return value_with(&tables, board).star;
}

static uint64_t by_vectors(const void *board) {
  return value_with(&vector_tables, board).star;
}

static uint64_t ring_by_letters(const void *board) {
  return ring_of(board).longest;
}

static uint64_t ring_by_words(const void *board) {
  Ring ring = {0};
  ring_add_chunk(&ring, board);
  return ring.longest;
}

static uint64_t split_by_table(const void *board) {
  Split split;
  need_memory(split_board(board, &split));
  return split.cut;
}

static uint64_t split_by_jumps(const void *board) {
  return fast_split(board).cut;
}

static void printf_move(void *context, Move move) {
  (void)context;
  printf("%zu %zu\n", move.at + 1, move.count);
}

static void printf_plan(const Plan *plan) {
  printf("%zu\n", count_moves(plan));
  play_moves(plan, printf_move, NULL);
}

// Standard output carries the measurements, so the moves go elsewhere.
static uint64_t print_unseen(const Board *board,
                             void (*print)(const Plan *)) {
  output_flush();
  int kept = dup(STDOUT_FILENO), nowhere = open("/dev/null", O_WRONLY);
  if (kept < 0 || nowhere < 0) die("can't set the output aside");
  dup2(nowhere, STDOUT_FILENO);
  Plan plan = fast_plan(board, fast_split(board));
  print(&plan);
  output_flush();
  dup2(kept, STDOUT_FILENO);
  close(kept);
  close(nowhere);
  return 0;
}

static uint64_t by_printf(const void *board) {
  return print_unseen(board, printf_plan);
}

static uint64_t by_printer(const void *board) {
  return print_unseen(board, print_plan);
}

// ---- The whole job: from text in memory to the answer

typedef struct {
  Text text;
  Packer *pack;
  Work *answer; // or NULL, to stop once the board is read
} Job;

static uint64_t read_and_answer(const void *input) {
  static Reader reader;
  static Board board;
  Job job = *(const Job *)input;
  reader_init(&reader, text_source(&job.text),
              (Grammar){ABBA, true, LONG, job.pack});
  need_memory(reader_board(&reader, &board));
  return job.answer ? job.answer(&board) : board.length;
}

// What `wc -l` does: fills a buffer, and looks in it for a newline.
static uint64_t read_plainly(const void *input) {
  static char buffer[SCANNER_BUFFER];
  Text text = ((const Job *)input)->text;
  Source source = text_source(&text);
  uint64_t found = 0;
  for (ptrdiff_t got;
       (got = source.read(&text, buffer, sizeof buffer)) > 0;)
    found += memchr(buffer, '\n', (size_t)got) != NULL;
  return found;
}

static void time_job(const char *series, Work *work, const char *text,
                     Packer *pack, Work *answer) {
  for (size_t size = 1000; size <= LONG; size *= 10)
    time_row(series, size, work, &(Job){{text, size}, pack, answer});
}

static void time_each_step(void) {
  Board board = {0};
  need_memory(
      family_board(family_named("hovering"), ABBA, LONG, 1, &board));
  char *text = malloc(LONG + 1);
  need_memory(text != NULL);
  spell_span(text, &board, (Span){0, LONG});
  time_job("chapter 9", read_and_answer, text, pack_bytes, by_reduction);
  time_job("records", read_and_answer, text, pack_bytes, by_records);
  time_job("and blocks", read_and_answer, text, pack_bytes, by_blocks);
  time_job("and vector packing", read_and_answer, text, pack_quickly,
           by_blocks);
  time_job("and vector summaries", read_and_answer, text, pack_quickly,
           by_vectors);
  time_job("plain reading", read_plainly, text, NULL, NULL);
  time_row("pack_bytes", LONG, read_and_answer,
           &(Job){{text, LONG}, pack_bytes, NULL});
  time_row("pack_portably", LONG, read_and_answer,
           &(Job){{text, LONG}, pack_portably, NULL});
  time_row("pack_quickly", LONG, read_and_answer,
           &(Job){{text, LONG}, pack_quickly, NULL});
  free(text);
  board_free(&board);
}

// ---- Many short boards

enum { MANY = 10000 };

typedef struct {
  Board boards[MANY];
  Work *answer;
} Batch;

static uint64_t answer_each(const void *input) {
  const Batch *batch = input;
  uint64_t stars = 0;
  for (size_t i = 0; i < MANY; i++)
    stars += batch->answer(&batch->boards[i]);
  return stars;
}

static void time_batch(size_t length) {
  static Batch batch;
  for (size_t i = 0; i < MANY; i++)
    need_memory(family_board(family_named("random"), ABBA, length, i + 1,
                             &batch.boards[i]));
  batch.answer = by_records;
  time_row("every letter", length, answer_each, &batch);
  batch.answer = by_fresh_walks;
  time_row("leaping", length, answer_each, &batch);
  batch.answer = by_blocks;
  time_row("primed and leaping", length, answer_each, &batch);
  for (size_t i = 0; i < MANY; i++) board_free(&batch.boards[i]);
}

static void runtime(void) {
  time_each_step();
  time_batch(16);
  time_batch(30);
  time_batch(300);
  time_batch(3000);
  time_family("records_value", "hovering", ABBA, LONG, by_records);
  time_family("fast_value", "hovering", ABBA, LONG, by_blocks);
  time_family("reduce_board", "hovering", ABBA, LONG, by_reduction);
  time_family("random: every letter", "random", ABBA, LONG, by_records);
  time_family("random: skipping", "random", ABBA, LONG, by_skipping);
  time_family("hovering: every letter", "hovering", ABBA, LONG, by_records);
  time_family("hovering: skipping", "hovering", ABBA, LONG, by_skipping);
  time_family("ring_of", "barely-won", TWOS, CONTEST, ring_by_letters);
  time_family("ring_add_chunk", "barely-won", TWOS, CONTEST, ring_by_words);
  time_family("cut by chapter 3", "barely-won", TWOS, CONTEST,
              split_by_table);
  time_family("cut by this appendix", "barely-won", TWOS, CONTEST,
              split_by_jumps);
  time_family("moves by chapter 4", "barely-won", TWOS, CONTEST, by_printf);
  time_family("moves by this appendix", "barely-won", TWOS, CONTEST,
              by_printer);
}

// ---- Random boards that start with `head` As and end with as many Bs

static void head_start_row(const char *series, size_t length, size_t head) {
  enum { SAMPLES = 1000 };
  Board board = {0};
  uint64_t wins = 0;
  for (uint64_t sample = 0; sample < SAMPLES; sample++) {
    need_memory(family_board(family_named("random"), ABBA, length,
                             head * SAMPLES + sample, &board));
    for (size_t at = 0; at < head; at++) {
      board_set(&board, at, A);
      board_set(&board, length - 1 - at, B);
    }
    wins += value_wins(value_with(&vector_tables, &board), ABEL);
  }
  board_free(&board);
  sampled_row(series, head, wins, SAMPLES);
}

static void win_rate(void) {
  for (size_t head = 1; head <= 16; head *= 2)
    head_start_row("100", 100, head);
  for (size_t head = 1; head <= 128; head *= 2)
    head_start_row("10000", 10000, head);
  for (size_t head = 1; head <= 1024 && all_rows(); head *= 2)
    head_start_row("1000000", 1000000, head);
}

int main(int argc, char **argv) {
  return measure_main(argc, argv, runtime, win_rate);
}
