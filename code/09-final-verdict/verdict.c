#include "09-final-verdict/verdict.h"

#include "07-star-reduction/stars.h"
#include "08-global-subtraction/subtraction.h"

int64_t finishing_score(const Runs *runs) {
  NEEDS(runs->count <= 2);
  if (runs->count < 2) return 0;
  size_t left = runs->lengths[0], right = runs->lengths[1];
  return boundary_balance(runs) * (int64_t)(left < right ? left : right);
}

Value reduce_runs(Runs *runs, Watcher *watch, void *context) {
  Value value = {0, false};
  for (;;) {
    if (reduce_stars(runs) % 2 == 1) value.star = !value.star;
    if (watch) watch(context, STAR_REDUCTION, runs, value);
    if (runs->count <= 2) break;
    value.score += subtract_globally(runs);
    if (watch) watch(context, GLOBAL_SUBTRACTION, runs, value);
  }
  value.score += finishing_score(runs);
  if (watch) watch(context, FINISH, runs, value);
  return value;
}

bool reduce_board(const Board *board, Value *value) {
  Runs runs;
  if (!runs_init(&runs, board)) return false;
  *value = reduce_runs(&runs, NULL, NULL);
  runs_free(&runs);
  return true;
}

bool value_wins(Value value, Player mover) {
  int64_t lead = mover == ABEL ? value.score : -value.score;
  return lead + value.star > 0; // a star breaks a tie, and only a tie
}
