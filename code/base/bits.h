// Small questions about a 64-bit word. Bit 0 is the lowest.
#ifndef BASE_BITS_H
#define BASE_BITS_H

#include <stddef.h>
#include <stdint.h>

enum { WORD_BITS = 64 };

// A word whose lowest `count` bits are 1. Needs count < 64.
static inline uint64_t low_bits(size_t count) {
  return ((uint64_t)1 << count) - 1;
}

// Where the lowest 1 is. Needs word != 0.
static inline size_t lowest_one(uint64_t word) {
  return (size_t)__builtin_ctzll(word);
}

// Where the highest 1 is. Needs word != 0.
static inline size_t highest_one(uint64_t word) {
  return (size_t)(63 ^ __builtin_clzll(word));
}

#endif
