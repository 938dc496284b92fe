// AB vs. BA for a judge, with all of chapter 12's speed. `make submit`
// joins this file with what it needs, into build/submit/abba-fast.c.
#include "06-ab-vs-ba/names.h"
#include "09-final-verdict/verdict.h"
#include "12-speed/vector/block.h"
#include "12-speed/vector/pack.h"
#include "io/reader.h"

#include <stdio.h>
#include <string.h>

static ptrdiff_t read_stream(void *stream, char *into, size_t size) {
  size_t got = fread(into, 1, size, stream);
  return ferror(stream) ? -1 : (ptrdiff_t)got;
}

// One call to fwrite costs as much as a short board does, so the answers
// go in batches. False when memory runs out.
static bool answer_cases(Reader *reader, Tables *tables, Board *store) {
  enum { BATCH = 4096 };
  static char lines[BATCH][5];
  for (size_t count = BATCH; count == BATCH;) {
    const Board *board = NULL;
    for (count = 0; count < BATCH && (board = reader_borrow(reader, store));
         count++) {
      Value value;
      if (!fast_value(tables, board, &value)) return false;
      memcpy(lines[count],
             player_name(value_wins(value, ABEL) ? ABEL : BART), 4);
      lines[count][4] = '\n';
    }
    fwrite(lines, sizeof *lines, count, stdout);
  }
  return true;
}

int main(void) {
  static Reader reader;
  reader_init(&reader, (Source){read_stream, stdin},
              (Grammar){ABBA, false, VERDICT_LIMIT, pack_quickly});
  Tables tables = {.summarise = summarise_quickly};
  Board store = {0};
  const char *fault = answer_cases(&reader, &tables, &store)
                          ? reader.scanner.fault
                          : "out of memory";
  board_free(&store);
  tables_free(&tables);
  if (*fault != '\0') fprintf(stderr, "%s\n", fault);
  return *fault == '\0' && fflush(stdout) == 0 && !ferror(stdout) ? 0 : 2;
}
