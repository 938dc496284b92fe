#include "base/output.h"

#include "base/program.h"

#include <errno.h>
#include <stdio.h>

Output output;

bool output_send(void) {
  if (output.used > 0) fwrite(output.buffer, 1, output.used, stdout);
  output.used = 0;
  return fflush(stdout) == 0 && !ferror(stdout);
}

void output_flush(void) {
  if (!output_send()) die("can't write the output: %s", strerror(errno));
}

char *write_decimal(char *text, uint64_t number) {
  char *end = text + 1;
  for (uint64_t rest = number; rest >= 10; rest /= 10) end++;
  for (char *digit = end; digit > text; number /= 10)
    *--digit = (char)('0' + number % 10);
  return end;
}

void output_board(const Board *board) {
  for (size_t at = 0; at < board->length;) {
    char *text = output_room();
    for (size_t i = 0; i < OUTPUT_ROOM && at < board->length; i++)
      *text++ = letter_name(board_letter(board, at++));
    output_keep(text);
  }
  output_text("\n");
}
