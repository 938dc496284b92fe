// The explain commands, which speak with the stages' own narration.
#include "04-winning-moves/narrate.h"
#include "11-perfect-play/narrate.h"
#include "abgames/commands.h"
#include "io/stage.h"

static int explain(const Request *request, void (*narrate)(const Board *)) {
  Input input;
  open_boards(&input, request, MOVES_LIMIT);
  narrate_input(&input, narrate);
  return 0;
}

int twos_explain(const Request *request) {
  return explain(request, explain_twos);
}

int abba_explain(const Request *request) {
  return explain(request, explain_abba);
}
