#include "12-speed/narrate.h"

#include "06-ab-vs-ba/names.h"
#include "12-speed/vector/block.h"
#include "base/cursor.h"
#include "io/page.h"
#include "io/program.h"

#include <stdio.h>
#include <stdlib.h>

enum { PIECES_SHOWN = 4 };

static void write_bit(const void *board, size_t at, char text[CELL_SIZE]) {
  snprintf(text, CELL_SIZE, "%d", (int)board_letter(board, at));
}

static void write_change(const void *board, size_t at,
                         char text[CELL_SIZE]) {
  uint64_t changes = changes_at(board, at - at % WORD_BITS);
  snprintf(text, CELL_SIZE, "%s",
           at == 0                         ? "-"
           : changes >> at % WORD_BITS & 1 ? "1"
                                           : "0");
}

static void narrate_ring_by_words(const Board *board) {
  PageRow rows[] = {{"bits", write_bit, board},
                    {"changes", write_change, board}};
  page_grid((Grid){rows, 2, board->length, NO_MARK, false});
  Ring ring = {0};
  ring_add_chunk(&ring, board);
  page_say("twos", "changes: %zu; the board is %s", ring.changes,
           ring_winnable(&ring) ? "winnable" : "lost");
}

static Summary *new_pieces(void) {
  Summary *pieces = summarise_pieces();
  need_memory(pieces != NULL);
  return pieces;
}

static void narrate_piece(const Summary *pieces, const Board *board,
                          size_t at, Walk *walk) {
  Summary piece = pieces[piece_at(board->words, at)];
  bool leapt = walk_leap(walk, piece);
  for (size_t i = 0; !leapt && i < PIECE; i++)
    walk_step(walk, board_letter(board, at + i));
  char label[CELL_SIZE];
  snprintf(label, sizeof label, "%zu-%zu", at + 1, at + PIECE);
  page_say(label, "ends %+d, high %d, low %d: %s to height %d, reach %d",
           piece.lead[A], piece.most[A], -piece.most[B],
           leapt ? "leap" : "step", (int)walk->height, (int)walk->reach);
}

void narrate_speed(const Board *board) {
  narrate_ring_by_words(board);
  Tables tables = {.summarise = summarise_quickly, .pieces = new_pieces()};
  Walk walk = {0};
  for (size_t i = 0; i < PIECES_SHOWN && i < board->length / PIECE; i++)
    narrate_piece(tables.pieces, board, i * PIECE, &walk);
  if (board->length / PIECE > PIECES_SHOWN) page_say("", "and so on");
  Value value;
  need_memory(fast_value(&tables, board, &value));
  page_say("abba", "value %s", value_name(value).text);
  tables_free(&tables);
}

void table_of_summaries(size_t length) {
  printf("%-*s  ends  high   low\n", (int)(length < 7 ? 7 : length),
         "letters");
  for (uint64_t rank = 0; rank < boards_of_length(length); rank++) {
    Small small = small_by_rank(length, rank);
    Summary summary = {{0, 0}, {0, 0}};
    for (size_t at = 0; at < length; at++) {
      summary =
          summary_join(summary, summarise_letter(small_letter(small, at)));
      putchar(letter_name(small_letter(small, at)));
    }
    printf("%*s%6d%6d%6d\n", (int)(length < 7 ? 7 - length : 0), "",
           summary.lead[A], summary.most[A], -summary.most[B]);
  }
}
