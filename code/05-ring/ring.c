#include "05-ring/ring.h"

void ring_add(Ring *ring, Letter letter) {
  if (ring->length == 0) ring->first = ring->last = letter;
  bool change = letter != ring->last;
  ring->changes += change;
  ring->streak = change ? ring->streak + 1 : 0;
  if (ring->streak == ring->length) ring->opening = ring->streak;
  if (ring->streak > ring->longest) ring->longest = ring->streak;
  ring->last = letter;
  ring->length++;
}

Ring ring_of(const Board *board) {
  Ring ring = {0};
  for (size_t at = 0; at < board->length; at++)
    ring_add(&ring, board_letter(board, at));
  return ring;
}

Shape ring_shape(const Ring *ring) {
  NEEDS(ring->length > 0);
  if (ring->changes == 0) return (Shape){1, ring->length == 1};
  bool seam = ring->first != ring->last;
  size_t runs = ring->changes + seam;
  if (runs == ring->length) return (Shape){runs, runs};
  size_t across = seam * (ring->streak + 1 + ring->opening);
  size_t longest = across > ring->longest ? across : ring->longest;
  return (Shape){runs, longest - 1};
}

bool ring_winnable(const Ring *ring) {
  NEEDS(ring->length > 0);
  Shape shape = ring_shape(ring);
  return 2 * shape.gap < shape.runs;
}

static uint64_t fibonacci(size_t n) {
  uint64_t current = 0, next = 1;
  while (n-- > 0) {
    next += current;
    current = next - current;
  }
  return current;
}

uint64_t count_winnable(size_t n) {
  NEEDS(n <= COUNT_LIMIT);
  if (n < 2) return n == 0;
  uint64_t alternating = n % 2 == 0 ? 2 : 0;
  uint64_t lost = 2 * n * fibonacci(n - 2) + alternating;
  // 2^64 doesn't fit in the type, but each half of it does.
  uint64_t half = (uint64_t)1 << (n - 1);
  return half + (half - lost);
}
