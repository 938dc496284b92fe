// Chapter 8: shortening the runs, the wrong way and the right way.
#ifndef SUBTRACTION_H
#define SUBTRACTION_H

#include "01-run-compression/runs.h"

// The number of pairs AB on the board, less the number of pairs BA.
// It is 1, 0 or -1. O(1).
int boundary_balance(const Runs *runs);

// The tempting rule, which can change the winner: deletes the pair at
// each end of the inner run `run`, in place. A run that loses all its
// letters vanishes, and its neighbours merge. Needs a board with no short
// inner run, as reduce_stars leaves it. O(runs).
void subtract_locally(Runs *runs, size_t run);

// Deletes the pair at every boundary, all at once and in place, and closes
// up in the same way. Returns what that adds to the score: the balance
// beforehand. Needs a board with no short inner run; there may be no runs
// at all. O(runs).
int subtract_globally(Runs *runs);

#endif
