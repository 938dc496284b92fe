#include "09-final-verdict/narrate.h"

#include "06-ab-vs-ba/names.h"
#include "07-star-reduction/narrate.h"
#include "09-final-verdict/verdict.h"
#include "io/page.h"
#include "io/program.h"
#include "io/spell.h"

#include <inttypes.h>
#include <stdio.h>

enum { ROUNDS_AT_EACH_END = 3 };

// How far the telling has got.
typedef struct {
  size_t round, rounds; // the current round, and how many there are
  size_t runs;          // how many there were before this step
  Value taken;          // before this step
} Story;

static void count_round(void *rounds, Step step, const Runs *runs,
                        Value taken) {
  (void)runs, (void)taken;
  *(size_t *)rounds += step == STAR_REDUCTION;
}

static Value reduce_counting(const Board *board, size_t *rounds) {
  Runs runs;
  need_memory(runs_init(&runs, board));
  *rounds = 0;
  Value value = reduce_runs(&runs, count_round, rounds);
  runs_free(&runs);
  return value;
}

// Leaving out just one round would save nothing.
static bool is_left_out(const Story *story) {
  return story->rounds > 2 * ROUNDS_AT_EACH_END + 1 &&
         story->round > ROUNDS_AT_EACH_END &&
         story->round <= story->rounds - ROUNDS_AT_EACH_END;
}

static void tell_totals(const char *label, const char *deed, Value taken) {
  page_say(label, "%s: score %" PRId64 ", star %s", deed, taken.score,
           taken.star ? "on" : "off");
}

static void tell_step(const Story *story, Step step, const Runs *runs,
                      Value taken) {
  char deed[80];
  size_t zigzags = (story->runs - runs->count) / 2;
  if (step == STAR_REDUCTION && zigzags == 0) return;
  if (step == STAR_REDUCTION)
    snprintf(deed, sizeof deed, "round %zu takes %zu", story->round,
             zigzags);
  else
    snprintf(deed, sizeof deed, "round %zu adds %" PRId64, story->round,
             taken.score - story->taken.score);
  static const char *const labels[] = {[STAR_REDUCTION] = "zigzags",
                                       [GLOBAL_SUBTRACTION] = "subtract",
                                       [FINISH] = "finish"};
  tell_totals(labels[step], deed, taken);
  if (step != FINISH) narrate_runs("", runs);
}

// Sums up the rounds that were left out, once the last of them is done.
static void tell_left_out(const Story *story, const Runs *runs,
                          Value taken) {
  char deed[80];
  snprintf(deed, sizeof deed, "rounds %d to %zu", ROUNDS_AT_EACH_END + 1,
           story->round);
  tell_totals("...", deed, taken);
  narrate_runs("", runs);
}

static void follow_step(void *context, Step step, const Runs *runs,
                        Value taken) {
  Story *story = context;
  story->round += step == STAR_REDUCTION;
  if (!is_left_out(story)) tell_step(story, step, runs, taken);
  else if (step == GLOBAL_SUBTRACTION &&
           story->round + ROUNDS_AT_EACH_END == story->rounds)
    tell_left_out(story, runs, taken);
  story->runs = runs->count;
  story->taken = taken;
}

static const char *winner_name(Value value) {
  return player_name(value_wins(value, ABEL) ? ABEL : BART);
}

static const char *reason_for(Value value) {
  if (value.score > 0) return "the score is above 0";
  if (value.score < 0) return "the score is below 0";
  return value.star ? "at * the starter wins, and Abel starts"
                    : "at 0 the starter loses, and Abel starts";
}

void narrate_reductions(const Board *board) {
  Story story = {0};
  reduce_counting(board, &story.rounds);
  Runs runs;
  need_memory(runs_init(&runs, board));
  narrate_runs("runs", &runs);
  story.runs = runs.count;
  Value value = reduce_runs(&runs, follow_step, &story);
  runs_free(&runs);
  page_say("value", "%s", value_name(value).text);
  page_say("winner", "%s: %s", winner_name(value), reason_for(value));
}

void table_of_verdicts(size_t length) {
  NEEDS(length <= SMALL_LIMIT);
  int width = length > 5 ? (int)length : 5;
  printf("%-*s  rounds  value  winner\n", width, "board");
  for (uint64_t rank = 0; rank < boards_of_length(length); rank++) {
    Small small = small_by_rank(length, rank);
    Board board = small_as_board(&small);
    size_t rounds;
    Value value = reduce_counting(&board, &rounds);
    printf("%-*s  %6zu  %5s  %s\n", width, spell_small(small).text, rounds,
           value_name(value).text, winner_name(value));
  }
}
