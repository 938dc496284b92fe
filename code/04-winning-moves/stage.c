#include "io/stage.h"
#include "04-winning-moves/narrate.h"

int main(int argc, char **argv) {
  static char *const tour[] = {"ABAABBBAA", "ABBABAAB", NULL};
  Stage stage = {.name = "stage-04",
                 .title = "Winning moves",
                 .tour = tour,
                 .limit = MOVES_LIMIT,
                 .narrate = explain_twos,
                 .table = table_of_moves,
                 .table_help =
                     "every winnable board of N letters, with moves",
                 .table_limit = 16};
  return stage_main(&stage, argc, argv);
}
