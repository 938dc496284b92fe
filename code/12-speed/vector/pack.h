// Chapter 12: Packers (io/reader.h) that take 64 bytes at a time.
#ifndef SPEED_PACK_H
#define SPEED_PACK_H

#include "base/bits.h"

// Works on any processor, with 8 bytes in an ordinary word.
size_t pack_portably(const char *text, uint64_t *words);

// The quickest here: it uses SSE2 on x86-64, where every processor has
// it, and is pack_portably elsewhere.
size_t pack_quickly(const char *text, uint64_t *words);

#endif
