// Chapter 7: ABA becomes A and BAB becomes B, for one star each.
#ifndef STARS_H
#define STARS_H

#include "01-run-compression/runs.h"

// Takes stars, in place, until no inner run is short, and returns how
// many it took. It takes the leftmost, and looks again from the start.
// For m runs, O(m^2).
size_t reduce_stars_by_rescanning(Runs *runs);

// The same result, in one pass. O(m).
size_t reduce_stars(Runs *runs);

#endif
