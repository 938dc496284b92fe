#include "io/stage.h"
#include "06-ab-vs-ba/duel.h"
#include "08-global-subtraction/narrate.h"

int main(int argc, char **argv) {
  static char *const tour[] = {"ABAAB", "AABBA", "BAAABBA", NULL};
  Stage stage = {.name = "stage-08",
                 .title = "Global subtraction",
                 .tour = tour,
                 .limit = MOVES_LIMIT,
                 .narrate = narrate_subtraction,
                 .table = table_of_subtractions,
                 .table_help = "both subtractions, on N letters",
                 .table_limit = VALUE_LIMIT};
  return stage_main(&stage, argc, argv);
}
