#include "io/stage.h"
#include "06-ab-vs-ba/narrate.h"

int main(int argc, char **argv) {
  static char *const tour[] = {"ABAAB", "AABBA", NULL};
  Stage stage = {.name = "stage-06",
                 .title = "AB vs. BA",
                 .tour = tour,
                 .limit = ROW_LIMIT,
                 .narrate = narrate_duel,
                 .narrate_row = narrate_duel_row,
                 .table = table_of_values,
                 .table_help = "every board of N letters, by value",
                 .table_limit = VALUE_LIMIT};
  return stage_main(&stage, argc, argv);
}
