// Small questions about a 64-bit word. Bit 0 is the lowest.
#ifndef BASE_BITS_H
#define BASE_BITS_H

#include "base/needs.h"

#include <stddef.h>
#include <stdint.h>

enum { WORD_BITS = 64 };

// A word whose lowest `count` bits are 1. Needs count < 64.
static inline uint64_t low_bits(size_t count) {
  NEEDS(count < WORD_BITS);
  return ((uint64_t)1 << count) - 1;
}

// Where the lowest 1 is. Needs word != 0.
static inline size_t lowest_one(uint64_t word) {
  NEEDS(word != 0);
  return (size_t)__builtin_ctzll(word);
}

// Where the highest 1 is. Needs word != 0.
static inline size_t highest_one(uint64_t word) {
  NEEDS(word != 0);
  return (size_t)(63 ^ __builtin_clzll(word));
}

// How many bits are 1: adds them up in twos, fours, eights, then all.
// The compiler's builtin is a slow call unless the processor is named.
static inline size_t count_ones(uint64_t word) {
  word -= word >> 1 & 0x5555555555555555U;
  word = (word & 0x3333333333333333U) + (word >> 2 & 0x3333333333333333U);
  word = (word + (word >> 4)) & 0x0F0F0F0F0F0F0F0FU;
  return (size_t)(word * 0x0101010101010101U >> 56);
}

#endif
