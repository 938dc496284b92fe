#include "io/stage.h"
#include "12-speed/narrate.h"
#include "12-speed/speed.h"
#include "12-speed/vector/pack.h"

int main(int argc, char **argv) {
  static char *const tour[] = {
      "ABBBAABAAAABABBAABBBBABBAABABBABBBABBAABAAABAABA", NULL};
  Stage stage = {.name = "stage-12",
                 .title = "Speed",
                 .tour = tour,
                 .limit = VERDICT_LIMIT,
                 .narrate = narrate_speed,
                 .table = table_of_summaries,
                 .table_help = "the summary of every stretch of N letters",
                 .table_limit = PIECE,
                 .pack = pack_quickly};
  return stage_main(&stage, argc, argv);
}
