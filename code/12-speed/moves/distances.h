// Appendix E: the boundaries on one side of a position, as a list.
#ifndef SPEED_DISTANCES_H
#define SPEED_DISTANCES_H

#include "base/board.h"

typedef enum { LEFTWARDS, RIGHTWARDS } Heading;

// Lists how far it is from `from` to each of the next `count` boundaries.
// Needs a board that has so many on that side, and a list with room for
// WORD_BITS more, which it may fill with anything.
void list_distances(uint32_t *list, size_t count, const Board *board,
                    size_t from, Heading heading);

#endif
