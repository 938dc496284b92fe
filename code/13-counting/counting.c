#include "13-counting/counting.h"

#include <string.h>

// Adds a letter to `boards` boards with this walk. That makes them
// pieces->longest letters long.
static void grow_by(Pieces *pieces, Walk walk, Letter letter,
                    uint64_t boards) {
  bool record = walk_step(&walk, letter);
  int64_t n = pieces->longest, b = (n - walk.height) / 2;
  if (b > MOST_B) return;
  pieces->layer[b][walk.reach][walk.records[B]] += boards;
  pieces->fronts[n][b][walk.records[B]] += boards;
  if (record && letter == B) pieces->tails[n][b][walk.records[B]] += boards;
}

// Works downwards, so that no board is grown twice.
static void grow_layer(Pieces *pieces) {
  int n = pieces->longest++;
  for (int b = MOST_B; b >= 0; b--)
    for (int reach = n; reach >= 0; reach--)
      for (int p = 0; p <= b; p++) {
        uint64_t boards = pieces->layer[b][reach][p];
        if (boards == 0) continue;
        pieces->layer[b][reach][p] = 0;
        Walk walk = {n - 2 * b, reach, {reach - p, p}};
        grow_by(pieces, walk, A, boards);
        grow_by(pieces, walk, B, boards);
      }
}

void count_pieces(Pieces *pieces, int longest) {
  NEEDS(0 <= longest && longest <= COUNT_LIMIT);
  memset(pieces, 0, sizeof *pieces);
  pieces->layer[0][0][0] = 1;
  pieces->fronts[0][0][0] = pieces->tails[0][0][0] = 1;
  while (pieces->longest < longest) grow_layer(pieces);
}

uint64_t count_at_least(const Pieces *pieces, int n, int b, int least) {
  NEEDS(0 <= b && 2 * b <= n && n <= pieces->longest);
  uint64_t boards = 0;
  for (int p = 0; p <= b && least <= b - p; p++) {
    int r = p + least > 0 ? p + least : 0;
    for (int cut = 0; cut <= n; cut++)
      for (int j = 0; j <= b; j++) // the front has j letters B
        boards +=
            pieces->fronts[cut][j][p] * pieces->tails[n - cut][b - j][r];
  }
  return boards;
}

uint64_t count_abel_wins(const Pieces *pieces, int n) {
  NEEDS(0 <= n && n <= pieces->longest);
  uint64_t wins = 0;
  for (int b = 0; 2 * b <= n; b++)
    wins += (2 * b < n ? 2 : 1) * count_at_least(pieces, n, b, 1 - b % 2);
  return wins;
}

uint64_t count_with_score(const Pieces *pieces, int n, int b, int score) {
  NEEDS(-n <= score && score <= n);
  return count_at_least(pieces, n, b, score) -
         count_at_least(pieces, n, b, score + 1);
}

uint64_t count_with_value(const Pieces *pieces, int n, Value value) {
  NEEDS(n <= pieces->longest && -n <= value.score && value.score <= n);
  int score = (int)value.score;
  uint64_t boards = 0;
  for (int b = 0; 2 * b <= n; b++)
    if (((b - score) % 2 != 0) == value.star)
      boards += (2 * b < n ? 2 : 1) * count_with_score(pieces, n, b, score);
  return boards;
}
