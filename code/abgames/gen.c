// The gen command: one board of a family, as a judge's input file.
#include "abgames/commands.h"
#include "families/families.h"
#include "io/output.h"
#include "io/program.h"

int gen(const Request *request) {
  const char *name = request->options[FAMILY];
  if (!name || !request->options[SIZE])
    die("gen needs --family and --size; see abgames --help");
  const Family *family = family_named(name);
  if (!family)
    die("there is no family '%s'; abgames --help lists them", name);
  size_t size = (size_t)number_argument(request->options[SIZE], "--size", 1,
                                        VERDICT_LIMIT);
  Board board = {0};
  need_memory(family_board(family, request->game, size,
                           request_seed(request), &board));
  if (request->game == ABBA) output_text("1\n");
  output_keep(write_decimal(output_room(), size));
  output_text("\n");
  output_board(&board);
  board_free(&board);
  return 0;
}
