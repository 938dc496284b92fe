#include "io/stage.h"
#include "10-records/narrate.h"

int main(int argc, char **argv) {
  static char *const tour[] = {"ABAAB", "AABBA", "BAAAABBBAABB", NULL};
  Stage stage = {.name = "stage-10",
                 .title = "Records",
                 .tour = tour,
                 .limit = MOVES_LIMIT,
                 .narrate = narrate_records,
                 .table = table_of_records,
                 .table_help = "boards of N letters, with their records",
                 .table_limit = 16};
  return stage_main(&stage, argc, argv);
}
