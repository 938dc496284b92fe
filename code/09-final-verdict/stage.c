#include "io/stage.h"
#include "09-final-verdict/narrate.h"

int main(int argc, char **argv) {
  static char *const tour[] = {"ABAAB", "AABBA", "BAAAABBBAABAABBBBA",
                               NULL};
  Stage stage = {.name = "stage-09",
                 .title = "The final verdict",
                 .tour = tour,
                 .limit = MOVES_LIMIT,
                 .narrate = narrate_reductions,
                 .table = table_of_verdicts,
                 .table_help = "every board of N letters, solved",
                 .table_limit = 16};
  return stage_main(&stage, argc, argv);
}
