#include "io/stage.h"
#include "05-ring/narrate.h"

int main(int argc, char **argv) {
  static char *const tour[] = {"ABAABBBAA", "ABBABAAB", "AABABABB", NULL};
  Stage stage = {.name = "stage-05",
                 .title = "The ring",
                 .tour = tour,
                 .limit = MOVES_LIMIT,
                 .narrate = narrate_ring,
                 .table = table_of_rings,
                 .table_help = "every ring of N letters, with its shape",
                 .table_limit = 16};
  return stage_main(&stage, argc, argv);
}
