#include "13-counting/narrate.h"

#include "06-ab-vs-ba/names.h"
#include "io/page.h"
#include "io/program.h"

#include <inttypes.h>
#include <stdio.h>

enum { GRID_LETTERS = 12 }; // any more, and the grid outgrows a terminal

static Pieces pieces;

// A front or a tail, as the tables know it.
typedef struct {
  int length, b, records;
} Piece;

static Walk walk_over(const Board *board, size_t length) {
  Walk walk = {0};
  for (size_t at = 0; at < length; at++)
    walk_step(&walk, board_letter(board, at));
  return walk;
}

static Piece longest_tail(const Board *board) {
  Piece tail = {0, 0, 0};
  Walk walk = {0};
  for (int length = 1; length <= (int)board->length; length++) {
    Letter letter = board_letter(board, board->length - (size_t)length);
    if (walk_step(&walk, letter) && letter == B)
      tail = (Piece){length, (length - (int)walk.height) / 2,
                     (int)walk.records[B]};
  }
  return tail;
}

static void print_piece(const char *label, Piece piece, char count,
                        uint64_t alike) {
  page_say(label, "one of %" PRIu64 " with length %d, b = %d and %c = %d",
           alike, piece.length, piece.b, count, piece.records);
}

// Needs B to be the rarer letter.
static void print_cut(const Board *board) {
  Piece tail = longest_tail(board);
  int cut = (int)board->length - tail.length;
  Walk walk = walk_over(board, (size_t)cut);
  Piece front = {cut, (cut - (int)walk.height) / 2, (int)walk.records[B]};
  page_board("cut", board, (Span){(size_t)cut, board->length});
  print_piece("front", front, 'P',
              pieces.fronts[front.length][front.b][front.records]);
  print_piece(tail.length > 0 ? "[tail]" : "tail", tail, 'Q',
              pieces.tails[tail.length][tail.b][tail.records]);
}

static void print_twins_cut(const Board *board) {
  Board twin = {0};
  for (size_t at = board->length; at-- > 0;)
    need_memory(board_push(&twin, board_letter(board, at) == A ? B : A));
  page_say("rarer", "A, so we cut its reversed twin");
  print_cut(&twin);
  board_free(&twin);
}

static void print_wins(int n) {
  page_say("Abel", "wins %" PRIu64 " of the 2^%d boards",
           count_abel_wins(&pieces, n), n);
}

void narrate_counts(const Board *board) {
  NEEDS(board->length <= COUNT_LIMIT);
  int n = (int)board->length;
  count_pieces(&pieces, n);
  Walk walk = walk_over(board, board->length);
  if (rarer_letter(&walk) == B) print_cut(board);
  else print_twins_cut(board);
  Value value = records_value(board);
  page_say("value", "%s, as on %" PRIu64 " of the 2^%d boards",
           value_name(value).text, count_with_value(&pieces, n, value), n);
  print_wins(n);
}

static void print_values(int n) {
  int width = 10 + n / 5; // 2^n has about 0.3 n digits
  printf("score%*s%*s\n", width, "star off", width, "star on");
  for (int score = n / 2; score >= -n / 2; score--)
    printf("%5d%*" PRIu64 "%*" PRIu64 "\n", score, width,
           count_with_value(&pieces, n, (Value){score, false}), width,
           count_with_value(&pieces, n, (Value){score, true}));
  print_wins(n);
}

static void print_grid(int most) {
  printf("boards of score 0, with a letters A and b letters B\n  a =");
  for (int a = 0; a <= most; a++) printf("%5d", a);
  for (int b = 0; 2 * b <= most; b++) {
    printf("\nb = %d%*s", b, 5 * b, "");
    for (int n = 2 * b; n <= most; n++)
      printf("%5" PRIu64, count_with_score(&pieces, n, b, 0));
  }
  putchar('\n');
}

void table_of_counts(size_t length) {
  int n = (int)length;
  count_pieces(&pieces, n);
  print_values(n);
  putchar('\n');
  print_grid(n < GRID_LETTERS ? n : GRID_LETTERS);
}
