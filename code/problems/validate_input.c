// The book's reader forgives a great deal. To be strict, we write out again
// what it has read, as a judge would, and require the very same bytes.
#include "problems/validate_input.h"

#include "io/program.h"
#include "io/reader.h"
#include "judge/contest.h"
#include "judge/trial.h"
#include "problems/exits.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_BYTES = 1 << 21 }; // more than any valid input has

static void read_trial(Trial *trial, Text text, size_t most) {
  static Reader reader;
  reader_init(&reader, text_source(&text),
              (Grammar){trial->game, false, most, pack_bytes});
  Board board = {0};
  while (reader_board(&reader, &board)) trial_add(trial, &board);
  board_free(&board);
  if (scanner_failed(&reader.scanner))
    die("line %" PRIu64 ": %s", reader.scanner.fault_place.line,
        reader.scanner.fault);
  if (trial_letters(trial) > most)
    die("the boards have over %zu letters in all", most);
}

static void require_same(Text given, const char *clean) {
  size_t at = 0, line = 1;
  for (; at < given.size && clean[at] && clean[at] == given.bytes[at]; at++)
    line += clean[at] == '\n';
  if (at < given.size || clean[at])
    die("line %zu: expected just one number or board on each line, in "
        "capitals, with no other blank, and LF at its end",
        line);
}

int validate_input(Game game, int argc, char **argv) {
  static char bytes[MOST_BYTES];
  program_name = "input validator";
  size_t most = most_letters(game);
  if (argc > 1)
    most = (size_t)number_argument(argv[1], "the limit", 1, most);
  failure_status = EXIT_INVALID;
  Text given = {bytes, fread(bytes, 1, sizeof bytes, stdin)};
  if (given.size == sizeof bytes) die("the file is far too long");
  Trial trial = {.game = game};
  read_trial(&trial, given, most);
  char *clean = trial_text(&trial);
  require_same(given, clean);
  free(clean);
  trial_clear(&trial);
  return EXIT_VALID;
}
