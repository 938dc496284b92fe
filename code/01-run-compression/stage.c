#include "io/stage.h"
#include "01-run-compression/narrate.h"

int main(int argc, char **argv) {
  static char *const tour[] = {"ABAABBBAA", "AAAAABABBBBBBB", NULL};
  Stage stage = {.name = "stage-01",
                 .title = "Run compression",
                 .tour = tour,
                 .limit = MOVES_LIMIT,
                 .narrate = narrate_flag_game,
                 .table = table_of_flag_words,
                 .table_help = "every word of N flags, by verdict",
                 .table_limit = 16};
  return stage_main(&stage, argc, argv);
}
