// Chapter 12: a block's summary, with all four numbers in one register.
#ifndef SPEED_BLOCK_H
#define SPEED_BLOCK_H

#include "12-speed/speed.h"

// The quickest Summariser here: it uses SSE2 on x86-64, where every
// processor has it, and is summarise_block elsewhere.
Summary summarise_quickly(const Summary *pieces, const uint64_t *words);

#endif
