// Appendix E: four numbers in one vector, on any processor.
#ifndef SPEED_FOUR_H
#define SPEED_FOUR_H

#include <stdint.h>
#include <string.h>

// With gcc and clang, + and the other operators work on all four at once.
typedef uint32_t Four __attribute__((vector_size(16)));

// The four that start at any place in an array.
static inline Four four_at(const uint32_t *numbers) {
  Four four;
  memcpy(&four, numbers, sizeof four);
  return four;
}

static inline void put_four(uint32_t *numbers, Four four) {
  memcpy(numbers, &four, sizeof four);
}

#endif
