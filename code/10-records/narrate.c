#include "10-records/narrate.h"

#include "06-ab-vs-ba/names.h"
#include "09-final-verdict/verdict.h"
#include "io/page.h"
#include "io/program.h"
#include "io/spell.h"

#include <inttypes.h>
#include <stdio.h>

enum { MOST_COLUMNS = 200, MOST_LINES = 12, NO_RECORD = '.' };

typedef enum { FROM_LEFT, FROM_RIGHT } End;

// One column of the drawing. Level h lies between heights h and h + 1.
typedef struct {
  int64_t low, high; // the levels that the column's steps cross
  char record[2];    // from each End: a letter, + for both, or NO_RECORD
} Column;

typedef struct {
  Column columns[MOST_COLUMNS];
  size_t column_count, letters_each;
  int64_t low, high; // over all the columns
  Walk walks[2];     // from each End
} Sketch;

static size_t divide_up(size_t count, size_t by) {
  return (count + by - 1) / by;
}

static void take_step(Sketch *sketch, End end, Column *column,
                      Letter letter) {
  if (!walk_step(&sketch->walks[end], letter)) return;
  char *mark = &column->record[end];
  if (*mark == NO_RECORD) *mark = letter_name(letter);
  else if (*mark != letter_name(letter)) *mark = '+';
}

static Column sketch_column(Sketch *sketch, const Board *board,
                            size_t begin) {
  Column column = {INT64_MAX, INT64_MIN, {NO_RECORD, NO_RECORD}};
  size_t end = begin + sketch->letters_each;
  for (size_t at = begin; at < end && at < board->length; at++) {
    Letter letter = board_letter(board, at);
    take_step(sketch, FROM_LEFT, &column, letter);
    int64_t level = sketch->walks[FROM_LEFT].height - (letter == A);
    if (level < column.low) column.low = level;
    if (level > column.high) column.high = level;
  }
  return column;
}

static void sketch_walks(Sketch *sketch, const Board *board) {
  size_t room = page_room() < MOST_COLUMNS ? page_room() : MOST_COLUMNS;
  size_t each = divide_up(board->length, room);
  *sketch = (Sketch){.letters_each = each};
  for (size_t begin = 0; begin < board->length; begin += each) {
    Column column = sketch_column(sketch, board, begin);
    if (column.low < sketch->low) sketch->low = column.low;
    if (column.high > sketch->high) sketch->high = column.high;
    sketch->columns[sketch->column_count++] = column;
  }
  for (size_t at = board->length; at-- > 0;)
    take_step(sketch, FROM_RIGHT, &sketch->columns[at / each],
              board_letter(board, at));
}

// Prints the line that shows the levels from `low` to `high`. The line
// just above height 0 is underlined, to stand for the ground.
static void print_levels(const Sketch *sketch, const Board *board,
                         int64_t low, int64_t high) {
  char line[MOST_COLUMNS + 1];
  int length = 0;
  for (size_t i = 0; i < sketch->column_count; i++) {
    const Column *column = &sketch->columns[i];
    if (column->low > high || column->high < low) line[i] = " _"[low == 0];
    else if (sketch->letters_each > 1) line[i] = '#';
    else line[i] = "/\\"[board_letter(board, i)];
    if (line[i] != ' ') length = (int)i + 1;
  }
  page_say(high >= sketch->high ? "walk" : "", "%.*s", length, line);
}

static void print_records(const Sketch *sketch, End end) {
  char line[MOST_COLUMNS + 1] = "";
  for (size_t i = 0; i < sketch->column_count; i++)
    line[i] = sketch->columns[i].record[end];
  page_say(end == FROM_LEFT ? "records >" : "records <", "%s", line);
}

static void print_sketch(const Sketch *sketch, const Board *board) {
  size_t levels = (size_t)(sketch->high - sketch->low + 1);
  int64_t each = (int64_t)divide_up(levels, MOST_LINES);
  for (int64_t low = sketch->high / each * each; low + each > sketch->low;
       low -= each)
    print_levels(sketch, board, low, low + each - 1);
  print_records(sketch, FROM_LEFT);
  print_records(sketch, FROM_RIGHT);
  if (sketch->letters_each > 1)
    page_say("scale",
             "a column is %zu letters; + marks records by both A and B",
             sketch->letters_each);
  if (each > 1) page_say("scale", "a line is %" PRId64 " steps tall", each);
}

static void print_value(const Walk walks[2], size_t length) {
  const Walk *left = &walks[FROM_LEFT], *right = &walks[FROM_RIGHT];
  Letter rarer = rarer_letter(left);
  int64_t count = ((int64_t)length - imaxabs(left->height)) / 2;
  int64_t p = left->records[rarer], q = right->records[rarer];
  Value value = value_of_walks(left, right, length);
  page_say("rarer", "%c, by %" PRId64 " to %" PRId64, letter_name(rarer),
           count, (int64_t)length - count);
  page_say("score",
           "its records: %" PRId64 " from the %s - %" PRId64
           " from the %s = %" PRId64,
           rarer == B ? q : p, rarer == B ? "right" : "left",
           rarer == B ? p : q, rarer == B ? "left" : "right", value.score);
  page_say("star",
           "%s: its count less the score is %" PRId64 ", which is %s",
           value.star ? "on" : "off", count - value.score,
           value.star ? "odd" : "even");
  page_say("value", "%s", value_name(value).text);
}

void narrate_records(const Board *board) {
  NEEDS(board->length > 0);
  Sketch sketch;
  sketch_walks(&sketch, board);
  print_sketch(&sketch, board);
  print_value(sketch.walks, board->length);
}

void print_board_column(const Board *board, int width) {
  printf("%-*s", width, spell_small(small_from_board(board)).text);
}

// Prints the letters that set records, in the order that they are read.
static void print_record_letters(Small small, End end, int width) {
  Walk walk = {0};
  for (size_t step = 0; step < small.length; step++) {
    size_t at = end == FROM_LEFT ? step : small.length - 1 - step;
    Letter letter = small_letter(small, at);
    if (walk_step(&walk, letter)) putchar(letter_name(letter));
  }
  printf("%*s", width - (int)walk.reach, "");
}

static void print_table_line(Small small, int width) {
  Board board = small_as_board(&small);
  Walk walk = {0};
  for (size_t at = 0; at < small.length; at++)
    walk_step(&walk, small_letter(small, at));
  if (rarer_letter(&walk) != B) return;
  Value value;
  need_memory(reduce_board(&board, &value));
  print_board_column(&board, width);
  print_record_letters(small, FROM_LEFT, width);
  print_record_letters(small, FROM_RIGHT, width);
  puts(value_name(value).text);
}

void table_of_records(size_t length) {
  int width = 2 + (length > 10 ? (int)length : 10);
  printf("%-*s%-*s%-*s%s\n", width, "board", width, "from left", width,
         "from right", "chapter 9");
  for (uint64_t rank = 0; rank < boards_of_length(length); rank++)
    print_table_line(small_by_rank(length, rank), width);
}
