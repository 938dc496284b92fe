#include "io/stage.h"
#include "13-counting/narrate.h"

int main(int argc, char **argv) {
  static char *const tour[] = {"ABAAB", "AABBA", "BAAAABBBAABB", NULL};
  Stage stage = {.name = "stage-13",
                 .title = "Counting",
                 .tour = tour,
                 .limit = COUNT_LIMIT,
                 .narrate = narrate_counts,
                 .table = table_of_counts,
                 .table_help =
                     "how many boards of N letters have each value",
                 .table_limit = COUNT_LIMIT};
  return stage_main(&stage, argc, argv);
}
