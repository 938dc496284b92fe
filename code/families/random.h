// Seeded random numbers, the same on every machine: the SplitMix64
// method of Steele, Lea and Flood. Start with `Random random = {seed};`.
#ifndef FAMILIES_RANDOM_H
#define FAMILIES_RANDOM_H

#include "base/needs.h"

#include <stdint.h>

typedef struct {
  uint64_t state;
} Random;

// 64 random bits.
static inline uint64_t random_bits(Random *random) {
  uint64_t bits = random->state += 0x9E3779B97F4A7C15U;
  bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
  bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
  return bits ^ bits >> 31;
}

// A number from 0 to bound - 1. Needs bound > 0. The bias, at most
// bound / 2^64, is far too small for any sample here to show.
static inline uint64_t random_below(Random *random, uint64_t bound) {
  NEEDS(bound > 0);
  return random_bits(random) % bound;
}

#endif
