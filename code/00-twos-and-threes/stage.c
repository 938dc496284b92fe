#include "io/stage.h"
#include "00-twos-and-threes/narrate.h"

int main(int argc, char **argv) {
  static char *const tour[] = {"ABAABBBAA", "ABBAB", NULL};
  Stage stage = {.name = "stage-00",
                 .title = "Twos and Threes",
                 .tour = tour,
                 .limit = TWOS_SEARCH_LIMIT,
                 .narrate = narrate_twos_search,
                 .table = table_of_searches,
                 .table_help = "every board of N letters, by verdict",
                 .table_limit = 16};
  return stage_main(&stage, argc, argv);
}
