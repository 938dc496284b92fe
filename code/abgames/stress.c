// The stress command: finds a small input on which a program fails.
#include "abgames/commands.h"
#include "io/clock.h"
#include "io/page.h"
#include "io/program.h"
#include "io/progress.h"
#include "judge/contest.h"
#include "judge/report.h"
#include "judge/shrinker.h"

#include <stdlib.h>
#include <string.h>

#define MOST_TIMEOUT 3600
#define SHRINK_SECONDS 15

// A million letters can take a right program longer than the judge's
// second, if its language is a slow one.
#define TWOS_TIMEOUT 5

// The slowest run that has passed.
typedef struct {
  double seconds;
  const char *name;
  size_t letters;
} Slowest;

typedef struct {
  Runner runner;
  Runner witness;    // the output of the smallest failure so far
  Judgement failure; // and the judgement of it
  size_t runs, boards;
  Slowest slowest;
} Stress;

static Judgement run(Stress *stress, const Trial *trial) {
  stress->runs++;
  stress->boards += trial->count;
  progress_show("%srun %zu, letters: %zu",
                stress->failure.ruling ? "shrinking, " : "", stress->runs,
                trial_letters(trial));
  return runner_run(&stress->runner, trial);
}

// Once a failure is known, only one of the same kind counts.
static bool passes(void *context, const Trial *trial) {
  Stress *stress = context;
  Ruling sought = stress->failure.ruling;
  Judgement result = run(stress, trial);
  double seconds = stress->runner.seconds;
  if (result.ruling == ACCEPTED && seconds >= stress->slowest.seconds)
    stress->slowest = (Slowest){seconds, trial->name, trial_letters(trial)};
  if (result.ruling == ACCEPTED || (sought && result.ruling != sought))
    return true;
  stress->failure = result;
  Runner spare = stress->witness;
  stress->witness = stress->runner;
  stress->runner = spare;
  return false;
}

static bool is_in_time(void *stress, const Trial *trial) {
  return run(stress, trial).ruling != TIMED_OUT;
}

static Shrinker shrinker_for(Stress *stress, TrialSink *test) {
  double allowed = SHRINK_SECONDS + 3 * stress->runner.timeout;
  return (Shrinker){test, stress, clock_seconds() + allowed};
}

static void suggest_size(const Trial *trial) {
  if (trial->count == 1 && trial_letters(trial) > 15)
    page_say("note",
             "If it is meant only for shorter boards, say how short "
             "with --size N.");
}

// The smallest input that is too slow would be so only just, and might pass
// next time. So we only look, in haste, for one case that is to blame.
static void explain_time_out(Stress *stress, const Trial *trial) {
  Trial suspect = trial_part(trial, (Span){0, trial->count});
  Shrinker shrinker = shrinker_for(stress, is_in_time);
  double timeout = stress->runner.timeout;
  stress->runner.timeout = timeout / 4;
  halve_cases(&suspect, shrinker);
  stress->runner.timeout = timeout;
  bool found =
      trial->count > 1 && suspect.count == 1 && !passes(stress, &suspect);
  progress_clear();
  report_failure(found ? &suspect : trial, &stress->witness,
                 stress->failure);
  trial_clear(&suspect);
  suggest_size(trial);
}

static bool printed(const Runner *runner, const char *word) {
  return runner->out_size >= strlen(word) &&
         memcmp(runner->out, word, strlen(word)) == 0;
}

static void explain_failure(Stress *stress, Trial *trial) {
  bool finished = shrink(trial, shrinker_for(stress, passes));
  bool steady = !passes(stress, trial);
  const Runner *witness = &stress->witness;
  progress_clear();
  report_failure(trial, witness, stress->failure);
  if (!steady)
    page_say("note", "It didn't fail this way when run again. Look for "
                     "something uninitialised, or random.");
  else if (!finished)
    page_say("note",
             "Shrinking ran out of time, so a smaller input may fail too.");
  else if (trial->count > 1 && stress->failure.ruling == WRONG_ANSWER)
    page_say("note", "It fails only with these cases together. Look for "
                     "something left over from one case to the next.");
  else if (trial->game == TWOS && !witness->verdicts &&
           (printed(witness, "win") || printed(witness, "lose")))
    page_say("note", "For a program that prints no moves, add --verdict.");
  else if (stress->failure.ruling == CRASHED) suggest_size(trial);
}

static void report_pass(const Stress *stress, Game game) {
  Slowest slowest = stress->slowest;
  page_say("passed", "%zu boards, in %zu runs", stress->boards,
           stress->runs);
  page_say("slowest", "%.2f s (%s, letters: %zu); %s %d s", slowest.seconds,
           slowest.name, slowest.letters,
           slowest.seconds > judges_seconds(game)
               ? "that is over the judge's limit of"
               : "the judge allows",
           judges_seconds(game));
  page_say("note",
           "In C or C++, an array that is one too short may pass by "
           "luck. Try a build with -fsanitize=address,undefined.");
}

static double timeout_of(const Request *request) {
  const char *text = request->options[TIMEOUT];
  if (!text)
    return request->game == TWOS ? TWOS_TIMEOUT : judges_seconds(ABBA);
  char *end = NULL;
  double seconds = strtod(text, &end);
  if (*end != '\0' || !(seconds > 0 && seconds <= MOST_TIMEOUT))
    die("--timeout must be a number of seconds above 0 and up to %d, not "
        "'%s'",
        MOST_TIMEOUT, text);
  return seconds;
}

static size_t size_of(const Request *request) {
  const char *text = request->options[SIZE];
  size_t most = most_letters(request->game);
  return text ? (size_t)number_argument(text, "--size", 1, most) : most;
}

int stress(const Request *request) {
  Runner runner = {.command = request->operands,
                   .timeout = timeout_of(request),
                   .verdicts = request->options[VERDICT] != NULL};
  if (runner.verdicts && request->game == ABBA)
    die("--verdict is for twos; in abba every answer is a verdict");
  Stress state = {.runner = runner, .witness = runner};
  Schedule schedule = {.trial = {.game = request->game},
                       .size = size_of(request),
                       .random = {request_seed(request)},
                       .sink = passes,
                       .context = &state};
  runner_init(&state.runner);
  runner_init(&state.witness);
  bool passed = send_all(&schedule);
  progress_clear();
  if (passed) report_pass(&state, request->game);
  else if (state.failure.ruling == TIMED_OUT)
    explain_time_out(&state, &schedule.trial);
  else explain_failure(&state, &schedule.trial);
  trial_clear(&schedule.trial);
  runner_free(&state.runner);
  runner_free(&state.witness);
  return !passed;
}
