#include "io/stage.h"
#include "06-ab-vs-ba/duel.h"
#include "07-star-reduction/narrate.h"

int main(int argc, char **argv) {
  static char *const tour[] = {"AABABAABA", "ABAAB", "AABBA", NULL};
  Stage stage = {.name = "stage-07",
                 .title = "Star reduction",
                 .tour = tour,
                 .limit = MOVES_LIMIT,
                 .narrate = narrate_stars,
                 .table = table_of_stars,
                 .table_help = "every board of N letters that has a zigzag",
                 .table_limit = VALUE_LIMIT};
  return stage_main(&stage, argc, argv);
}
