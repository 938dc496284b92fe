// Chapter 7: ABA becomes A and BAB becomes B, for one star each.
//
// Both functions change the runs in place until no inner run is short,
// and return how many stars they took. They give the same result.
#ifndef STARS_H
#define STARS_H

#include "01-run-compression/runs.h"

// Takes the leftmost star, and looks again from the start. For m runs,
// O(m^2).
size_t reduce_stars_by_rescanning(Runs *runs);

// Takes all the stars in one pass. O(m).
size_t reduce_stars(Runs *runs);

#endif
