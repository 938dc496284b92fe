#include "io/output.h"

#include "io/quit.h"

#include <errno.h>
#include <stdio.h>

Output output;

bool output_send(void) {
  if (output.used > 0) fwrite(output.buffer, 1, output.used, stdout);
  output.used = 0;
  return fflush(stdout) == 0 && !ferror(stdout);
}

void output_flush(void) {
  if (!output_send()) quit("can't write the output: ", strerror(errno));
}

void output_board(const Board *board) {
  // Every four letters, by their bits: the lowest bit is the first letter.
  static const char fours[] = "AAAABAAAABAABBAAAABABABAABBABBBA"
                              "AAABBAABABABBBABAABBBABBABBBBBBB";
  for (size_t at = 0; at < board->length; at += WORD_BITS) {
    char *text = output_room();
    uint64_t word = board->words[at / WORD_BITS];
    for (size_t i = 0; i < WORD_BITS; i += 4)
      memcpy(text + i, fours + 4 * (word >> i & 15), 4);
    size_t rest = board->length - at;
    output_keep(text + (rest < WORD_BITS ? rest : WORD_BITS));
  }
  output_text("\n");
}
