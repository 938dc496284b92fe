#include "13-counting/counting.h"

#include <string.h>

// Adds the letter to `boards` boards that all have this walk.
static void grow_by(Layer *next, Walk walk, Letter letter,
                    uint64_t boards) {
  walk_step(&walk, letter);
  int64_t b = (next->length - walk.height) / 2;
  if (b <= MOST_B) next->boards[b][walk.reach][walk.records[B]] += boards;
}

void layer_grow(const Layer *layer, Layer *next) {
  NEEDS(layer != next && layer->length < COUNT_LIMIT);
  memset(next, 0, sizeof *next);
  next->length = layer->length + 1;
  for (int b = 0; b <= layer->length && b <= MOST_B; b++)
    for (int reach = 0; reach <= layer->length; reach++)
      for (int p = 0; p <= b; p++) {
        uint64_t boards = layer->boards[b][reach][p];
        if (boards == 0) continue;
        Walk walk = {layer->length - 2 * b, reach, {reach - p, p}};
        grow_by(next, walk, A, boards);
        grow_by(next, walk, B, boards);
      }
}

uint64_t count_fronts(const Layer *layer, int b, int p) {
  NEEDS(0 <= b && b <= MOST_B && 0 <= p && p <= MOST_B);
  uint64_t fronts = 0;
  for (int reach = 0; reach <= layer->length; reach++)
    fronts += layer->boards[b][reach][p];
  return fronts;
}

uint64_t count_tails(const Layer *shorter, int b, int r) {
  NEEDS(0 <= b && b <= MOST_B && 0 <= r && r <= MOST_B);
  int depth = 2 * (b - 1) - shorter->length;
  if (depth < 0 || r == 0) return 0;
  return shorter->boards[b - 1][depth][r - 1];
}

void count_pieces(Pieces *pieces, int longest) {
  NEEDS(0 <= longest && longest <= COUNT_LIMIT);
  memset(pieces, 0, sizeof *pieces);
  pieces->longest = longest;
  pieces->layers[0].boards[0][0][0] = 1;
  pieces->fronts[0][0][0] = pieces->tails[0][0][0] = 1;
  for (int length = 1; length <= longest; length++) {
    const Layer *shorter = &pieces->layers[(length - 1) % 2];
    Layer *layer = &pieces->layers[length % 2];
    layer_grow(shorter, layer);
    for (int b = 0; b <= length && b <= MOST_B; b++)
      for (int k = 0; k <= b; k++) {
        pieces->fronts[length][b][k] = count_fronts(layer, b, k);
        pieces->tails[length][b][k] = count_tails(shorter, b, k);
      }
  }
}

uint64_t count_glued(const Pieces *pieces, int n, int b, int p, int r) {
  NEEDS(2 * b <= n && n <= pieces->longest);
  NEEDS(0 <= p && p <= b && 0 <= r && r <= b);
  uint64_t boards = 0;
  for (int cut = 0; cut <= n; cut++)
    for (int j = 0; j <= b; j++) // the front has j letters B
      boards +=
          pieces->fronts[cut][j][p] * pieces->tails[n - cut][b - j][r];
  return boards;
}

uint64_t count_at_least(const Pieces *pieces, int n, int b, int least) {
  NEEDS(0 <= b && 2 * b <= n && n <= pieces->longest);
  uint64_t boards = 0;
  for (int p = 0; p <= b && least <= b - p; p++)
    boards += count_glued(pieces, n, b, p, p + least > 0 ? p + least : 0);
  return boards;
}

uint64_t count_abel_wins(const Pieces *pieces, int n) {
  NEEDS(0 <= n && n <= pieces->longest);
  uint64_t wins = 0;
  for (int b = 0; 2 * b <= n; b++) {
    uint64_t found = count_at_least(pieces, n, b, b % 2 == 1 ? 0 : 1);
    wins += 2 * b < n ? 2 * found : found;
  }
  return wins;
}

uint64_t count_with_score(const Pieces *pieces, int n, int b, int score) {
  NEEDS(-n <= score && score <= n);
  return count_at_least(pieces, n, b, score) -
         count_at_least(pieces, n, b, score + 1);
}

uint64_t count_with_value(const Pieces *pieces, int n, Value value) {
  NEEDS(0 <= n && n <= pieces->longest);
  if (value.score < -n || value.score > n) return 0;
  int score = (int)value.score;
  uint64_t boards = 0;
  for (int b = 0; 2 * b <= n; b++) {
    if (((b - score) % 2 != 0) != value.star) continue;
    uint64_t found = count_with_score(pieces, n, b, score);
    boards += 2 * b < n ? 2 * found : found;
  }
  return boards;
}
