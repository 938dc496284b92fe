// The program that a judge runs, tuned: N and a board in, the moves out.
// It trusts the judge's format; `abgames twos solve` is the careful one.
#include "12-speed/moves/print.h"
#include "12-speed/vector/pack.h"
#include "io/output.h"

#include <stdio.h>

enum { CHUNK = 1 << 16 };

// Packs the letters that `text` starts with. Any that come after a break,
// as in a board wrapped over several lines, go in one at a time.
static bool add_text(Board *board, const char *text, size_t size) {
  static uint64_t words[CHUNK / WORD_BITS + 1];
  size_t at = 0;
  if (board->length % WORD_BITS == 0) {
    at = pack_quickly(text, words);
    if (!board_append(board, &(Board){words, at, 0})) return false;
  }
  for (; at < size; at++) {
    int letter = (text[at] | 0x20) - 'a'; // in either case
    if (letter == A || letter == B)
      if (!board_push(board, (Letter)letter)) return false;
  }
  return true;
}

// The letters tell their own number, so N is passed over with the blanks.
static bool read_chunks(Board *board) {
  static char text[CHUNK + WORD_BITS]; // the packer reads past the end
  if (scanf("%*[^ABab]") == EOF) return false;
  for (size_t size; (size = fread(text, 1, CHUNK, stdin)) > 0;) {
    text[size] = '\0';
    if (!add_text(board, text, size)) return false;
  }
  return board->length > 0;
}

int main(void) {
  Board board = {0};
  bool have_board = read_chunks(&board);
  if (have_board) print_answer(&board);
  else fputs("no board, or no memory for it\n", stderr);
  board_free(&board);
  return have_board && output_send() ? 0 : 2;
}
