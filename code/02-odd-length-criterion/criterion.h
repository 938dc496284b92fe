// Chapter 2: the verdict for an odd number of runs.
//
// A `part` is a stretch of the flags with an odd number of them, taken
// as a word of its own. For a whole board it is {0, flags->count}.
#ifndef CRITERION_H
#define CRITERION_H

#include "01-run-compression/runs.h"

// The position of the part's middle flag. O(1).
size_t middle_of(Span part);

// The gap through the part's middle: the longest stretch of 0s, inside
// the part, that holds the middle flag. If that flag is 1, the gap is
// the empty span at the middle. O(the gap's length).
Span middle_gap(const Flags *flags, Span part);

// The criterion itself. A part has 2k + 1 flags, and `gap` 0s in a row
// run through its middle. Are they at least k, and at least one? O(1).
bool gap_blocks(size_t gap, Span part);

// Is the part blocked? It can be won exactly when it isn't.
// O(the gap's length).
bool is_blocked(const Flags *flags, Span part);

#endif
