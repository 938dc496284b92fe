// Leaves the runs that have gone in its array, and passes over them in
// every round. That is quadratic only where many runs go early and many
// rounds follow.
#include "problems/abba/answer.h"

static void gather(Runs *live, const Runs *all) {
  live->count = 0;
  for (size_t run = 0; run < all->count; run++)
    if (all->lengths[run] > 0)
      live->lengths[live->count++] = all->lengths[run];
}

static void put_back(Runs *all, const Runs *live) {
  for (size_t run = 0, next = 0; run < all->count; run++)
    if (all->lengths[run] > 0)
      all->lengths[run] = next < live->count ? live->lengths[next++] : 0;
}

static Value value_of(const Board *board) {
  Runs *all = runs_of(board);
  static size_t lengths[200000];
  Runs live = {lengths, 0, all->first};
  Value value = {0, false};
  for (;;) {
    gather(&live, all);
    take_zigzags(&live, &value);
    if (live.count <= 2) break;
    put_back(all, &live);
    gather(&live, all);
    value.score += subtract_globally(&live);
    put_back(all, &live);
  }
  value.score += finishing_score(&live);
  return value;
}

int main(void) { return answer_by(value_of); }
