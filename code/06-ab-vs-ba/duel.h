// Chapter 6: the rules of AB vs. BA, and a search that knows nothing
// else. Every later stage of this game is tested against it.
#ifndef DUEL_H
#define DUEL_H

#include "base/memo.h"
#include "base/small.h"

enum {
  ROW_LIMIT = 30,   // the most letters in a row, all boards together
  VALUE_LIMIT = 13, // the longest board whose value can be searched for
};

typedef enum { ABEL, BART } Player;

// A whole number, and perhaps a star: 2, 0, * or -1*.
typedef struct {
  int64_t score;
  bool star;
} Value;

// Boards side by side, written as one string of letters. Bit i of `walls`
// is 1 if a wall stands just before letter i. `Row row = {0};` is empty.
typedef struct {
  Small letters;
  uint64_t walls;
} Row;

Player opponent(Player player);

// May the player delete the letters at positions `at` and `at` + 1? Abel
// needs AB there, and Bart BA. Any `at` may be asked. O(1).
bool can_delete(const Board *board, size_t at, Player player);

// The row with one more board on its right. Needs a total of at most
// ROW_LIMIT letters. O(1).
Row row_with(Row row, Small board);

// May the player delete the pair at `at`? It must lie on one board. O(1).
bool row_can_delete(Row row, size_t at, Player player);

// The row without the letters at `at` and `at` + 1. Needs one of the
// players to be allowed that move. O(1).
Row row_delete(Row row, size_t at);

// Does `mover` win, moving first? Tries every line of play, so the time
// is exponential. `memo` may be NULL.
bool search_wins(Row row, Player mover, Memo *memo);

// The definition of a value: beside the boards that cancel `value`, is
// the row lost by whoever starts? Those boards take 2 letters a point and
// 3 for a star, and the total must stay within ROW_LIMIT.
bool has_value(Row row, Value value, Memo *memo);

// Finds a board's value by trying each one in turn. False if none fits.
// Needs at most VALUE_LIMIT letters.
bool search_value(Small board, Memo *memo, Value *value);

#endif
