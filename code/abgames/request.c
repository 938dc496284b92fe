// What the commands ask of a Request.
#include "12-speed/vector/pack.h"
#include "abgames/commands.h"
#include "io/program.h"

Grammar quick_grammar(const Request *request, size_t limit) {
  return (Grammar){request->game, false, limit, pack_quickly};
}

void open_boards(Input *input, const Request *request, size_t limit) {
  input_open(input, request->operands, request->options[INPUT],
             quick_grammar(request, limit));
}

uint64_t request_seed(const Request *request) {
  const char *seed = request->options[SEED];
  return seed ? number_argument(seed, "--seed", 0, UINT64_MAX) : 1;
}
