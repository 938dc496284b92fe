#include "io/stage.h"
#include "11-perfect-play/narrate.h"

int main(int argc, char **argv) {
  static char *const tour[] = {"ABAAB", "AABBA", "ABBBAAABB", NULL};
  Stage stage = {.name = "stage-11",
                 .title = "Perfect play",
                 .tour = tour,
                 .limit = MOVES_LIMIT,
                 .narrate = narrate_perfect_play,
                 .narrate_row = narrate_perfect_row,
                 .table = table_of_perfect_play,
                 .table_help =
                     "every board of N letters, with its winning moves",
                 .table_limit = 16};
  return stage_main(&stage, argc, argv);
}
