#include "io/stage.h"
#include "03-even-split/narrate.h"

static void narrate(const Board *board) { narrate_split(board); }

int main(int argc, char **argv) {
  static char *const tour[] = {"ABAABBBAA", "ABBABAAB", "AABABABB", NULL};
  Stage stage = {.name = "stage-03",
                 .title = "The even split",
                 .tour = tour,
                 .limit = MOVES_LIMIT,
                 .narrate = narrate,
                 .table = table_of_splits,
                 .table_help = "every word of N flags, with its split",
                 .table_limit = 16};
  return stage_main(&stage, argc, argv);
}
