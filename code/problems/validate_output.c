#include "problems/validate_output.h"

#include "io/program.h"
#include "judge/files.h"
#include "problems/exits.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static void tell_judges(const char *folder, const Judgement *result) {
  char path[4096];
  snprintf(path, sizeof path, "%s/judgemessage.txt", folder);
  FILE *file = fopen(path, "w");
  if (file)
    fprintf(file, "%s: %s\n", ruling_name(result->ruling), result->why);
  if (!file || fclose(file) != 0)
    die("%s: can't write: %s", path, strerror(errno));
}

int validate_output(Game game, int argc, char **argv) {
  program_name = "output validator";
  if (argc < 4) die("usage: %s INPUT ANSWER FOLDER < OUTPUT", argv[0]);
  Judgement result = check_files(
      (Files){.input = argv[1], .output = "-", .answer = argv[2]},
      (Grammar){game, false, MOVES_LIMIT, pack_bytes});
  tell_judges(argv[3], &result);
  if (result.ruling == CANT_JUDGE) die("%s", result.why);
  return result.ruling == ACCEPTED ? EXIT_VALID : EXIT_INVALID;
}
