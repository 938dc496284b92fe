#include "io/stage.h"
#include "02-odd-length-criterion/narrate.h"

int main(int argc, char **argv) {
  static char *const tour[] = {"ABAABBBAA", "ABBABAABA", "AABBABABBAA",
                               NULL};
  Stage stage = {.name = "stage-02",
                 .title = "The odd-length criterion",
                 .tour = tour,
                 .limit = MOVES_LIMIT,
                 .narrate = narrate_criterion,
                 .table = table_of_gaps,
                 .table_help = "every word of N flags, with its gap",
                 .table_limit = 15};
  return stage_main(&stage, argc, argv);
}
