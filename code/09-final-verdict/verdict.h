// Chapter 9: the value of any board, and who wins it.
#ifndef VERDICT_H
#define VERDICT_H

#include "01-run-compression/runs.h"
#include "06-ab-vs-ba/duel.h"

typedef enum { STAR_REDUCTION, GLOBAL_SUBTRACTION, FINISH } Step;

// Is told of each step once it is done, even a star reduction that found
// no zigzag: the runs that are left, and the value taken off the board so
// far. FINISH comes last, with the whole value, and leaves the runs as
// they were.
typedef void Watcher(void *context, Step step, const Runs *runs,
                     Value taken);

// The score of a board, found at once. Needs at most two runs. O(1).
int64_t finishing_score(const Runs *runs);

// Does star reduction and global subtraction in turn, in place, until a
// star reduction leaves at most two runs; then finishes. Returns the value
// that the runs had. Unless `watch` is NULL, calls it after every step,
// with `context`. O(letters).
Value reduce_runs(Runs *runs, Watcher *watch, void *context);

// The same, starting from a board. False when memory runs out.
bool reduce_board(const Board *board, Value *value);

// Does `mover` win a game of this value, moving first? O(1).
bool value_wins(Value value, Player mover);

#endif
