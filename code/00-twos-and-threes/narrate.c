#include "00-twos-and-threes/narrate.h"

#include "io/page.h"
#include "io/program.h"

#include <stdio.h>

// The label is the move as the judge wants it, counting from 1.
static void narrate_search_move(Small board, Move move) {
  char label[CELL_SIZE];
  snprintf(label, sizeof label, "move %zu %zu", move.at + 1, move.count);
  Board letters = small_as_board(&board);
  page_board(label, &letters, (Span){move.at, move.at + move.count});
}

static size_t count_legal_moves(const Board *board) {
  size_t moves = 0;
  for (size_t at = 0; at < board->length; at++)
    for (size_t count = 2; count <= 3; count++)
      moves += move_is_legal(board, (Move){at, count});
  return moves;
}

static void narrate_search_loss(const Board *board) {
  size_t moves = count_legal_moves(board);
  if (moves == 0) page_say("verdict", "lost: there is no move");
  else if (moves == 1)
    page_say("verdict", "lost: its only move leaves a lost board");
  else
    page_say("verdict", "lost: each of its %zu moves leaves a lost board",
             moves);
}

void narrate_twos_search(const Board *board) {
  NEEDS(board->length <= TWOS_SEARCH_LIMIT);
  Memo memo;
  need_memory(memo_init(&memo));
  Small left = small_from_board(board);
  for (Move move; search_move(left, &memo, &move);) {
    narrate_search_move(left, move);
    left = small_delete(left, move.at, move.count);
  }
  if (left.length == 0) page_say("verdict", "winnable");
  else narrate_search_loss(board);
  memo_free(&memo);
}

// Prints the words that have one verdict, as many to a line as fit.
static void list_words(size_t length, const char *symbols,
                       SmallSearch *search, Memo *memo, bool winnable) {
  size_t listed = 0, per_line = (page_room() + 1) / (length + 1);
  printf("%-*s", LABEL_WIDTH, winnable ? "winnable" : "lost");
  for (uint64_t rank = 0; rank < boards_of_length(length); rank++) {
    Small word = small_by_rank(length, rank);
    if (search(word, memo) != winnable) continue;
    if (listed % per_line != 0) putchar(' ');
    else if (listed > 0) printf("\n%*s", LABEL_WIDTH, "");
    for (size_t at = 0; at < length; at++)
      putchar(symbols[small_letter(word, at)]);
    listed++;
  }
  if (listed > 0) putchar('\n');
  printf("%*s(%zu of %zu)\n", listed > 0 ? LABEL_WIDTH : 0, "", listed,
         (size_t)boards_of_length(length));
}

void table_by_verdict(size_t length, const char *symbols,
                      SmallSearch *search) {
  Memo memo;
  need_memory(memo_init(&memo));
  list_words(length, symbols, search, &memo, true);
  list_words(length, symbols, search, &memo, false);
  memo_free(&memo);
}

void table_of_searches(size_t length) {
  table_by_verdict(length, "AB", search_winnable);
}
