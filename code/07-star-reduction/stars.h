// Chapter 7: a zigzag is ABA or BAB. Taking it leaves A or B, and flips
// the star.
#ifndef STARS_H
#define STARS_H

#include "01-run-compression/runs.h"

// Takes zigzags, in place, until no inner run is short, and returns how
// many it took. It takes the leftmost, and looks again from the start.
// There may be no runs at all. For m runs, O(m^2).
size_t reduce_stars_by_rescanning(Runs *runs);

// The same result, in one pass. O(m).
size_t reduce_stars(Runs *runs);

#endif
