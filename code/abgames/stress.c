// The stress command: finds a small input on which a program fails.
#include "abgames/commands.h"
#include "io/clock.h"
#include "io/page.h"
#include "io/program.h"
#include "io/progress.h"
#include "judge/report.h"
#include "judge/shrinker.h"

#include <stdlib.h>

enum { DEFAULT_TIMEOUT = 5, MOST_TIMEOUT = 3600, SHRINK_SECONDS = 10 };

typedef struct {
  Runner runner;
  Runner witness;    // the output of the smallest failure so far
  Judgement failure; // and the judgement of it
  size_t runs, boards;
} Stress;

// Once a failure is known, only one of the same kind counts.
static bool passes(void *context, const Trial *trial) {
  Stress *stress = context;
  stress->runs++;
  stress->boards += trial->count;
  Ruling sought = stress->failure.ruling;
  progress_show("%srun %zu, letters: %zu", sought ? "shrinking, " : "",
                stress->runs, trial_letters(trial));
  Judgement result = trial_run(trial, &stress->runner);
  if (result.ruling == ACCEPTED || (sought && result.ruling != sought))
    return true;
  stress->failure = result;
  Runner spare = stress->witness;
  stress->witness = stress->runner;
  stress->runner = spare;
  return false;
}

static double timeout_of(const Request *request) {
  const char *text = request->options[TIMEOUT];
  if (!text) return DEFAULT_TIMEOUT;
  char *end = NULL;
  double seconds = strtod(text, &end);
  if (*end != '\0' || !(seconds > 0 && seconds <= MOST_TIMEOUT))
    die("--timeout must be a number of seconds above 0 and up to %d, not "
        "'%s'",
        MOST_TIMEOUT, text);
  return seconds;
}

// A slow program's letters are left alone: the shortest board that is too
// slow would be so only just, and might pass next time.
static bool shrink_failure(Stress *stress, Trial *trial) {
  double allowed = SHRINK_SECONDS + 3 * stress->runner.timeout;
  return shrink(trial, (Shrinker){passes, stress, clock_seconds() + allowed,
                                  stress->failure.ruling == TIMED_OUT});
}

// A time-out isn't tried again: that would be slow, and prove little.
static bool fails_again(Stress *stress, const Trial *trial) {
  return stress->failure.ruling == TIMED_OUT || !passes(stress, trial);
}

static void explain_failure(Stress *stress, Trial *trial) {
  bool smallest = shrink_failure(stress, trial);
  bool steady = fails_again(stress, trial);
  progress_clear();
  report_failure(trial, &stress->witness, stress->failure);
  if (!steady)
    page_say("note", "It didn't fail this way when run again. Look for "
                     "something uninitialised, or random.");
  else if (!smallest)
    page_say("note",
             "Shrinking ran out of time, so a smaller input may fail too.");
  else if (trial->count > 1 && stress->failure.ruling == WRONG_ANSWER)
    page_say("note", "It fails only with these cases together. Look for "
                     "something left over from one case to the next.");
}

int stress(const Request *request) {
  Stress state = {0};
  runner_init(&state.runner, request->operands, timeout_of(request));
  runner_init(&state.witness, request->operands, timeout_of(request));
  Trial trial = {.game = request->game};
  bool passed =
      for_each_trial(&trial, request_seed(request), passes, &state);
  progress_clear();
  if (passed)
    page_say("passed", "%zu boards, in %zu runs", state.boards, state.runs);
  else explain_failure(&state, &trial);
  trial_clear(&trial);
  runner_free(&state.runner);
  runner_free(&state.witness);
  return !passed;
}
