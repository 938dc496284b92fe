#include "12-speed/moves/distances.h"

#include "12-speed/moves/boundaries.h"
#include "12-speed/moves/four.h"

// How many 1s each byte has, and where they are, lowest first.
static uint8_t ones_in[256];
static uint32_t places_in[256][8];

static void fill_places(void) {
  for (uint32_t byte = 0; byte < 256; byte++)
    for (uint32_t place = 0; place < 8; place++)
      if (byte >> place & 1) places_in[byte][ones_in[byte]++] = place;
}

// Lists the places of a word's 1s, each plus `offset`. Returns the end of
// the list.
static uint32_t *list_ones(uint32_t *list, uint64_t word, uint32_t offset) {
  Four offsets = {offset, offset, offset, offset};
  for (; word != 0; word >>= 8, offsets += 8) {
    size_t byte = word & 0xFF;
    put_four(list, offsets + four_at(places_in[byte]));
    put_four(list + 4, offsets + four_at(places_in[byte] + 4));
    list += ones_in[byte];
  }
  return list;
}

// Swaps each group of `size` bits in `mask` with the group above it.
static uint64_t swap_groups(uint64_t word, uint64_t mask, int size) {
  return (word >> size & mask) | (word & mask) << size;
}

// The word's bits in the opposite order.
static uint64_t mirror_word(uint64_t word) {
  word = swap_groups(word, 0x5555555555555555U, 1);
  word = swap_groups(word, 0x3333333333333333U, 2);
  return __builtin_bswap64(swap_groups(word, 0x0F0F0F0F0F0F0F0FU, 4));
}

void list_distances(uint32_t *list, size_t count, const Board *board,
                    size_t from, Heading heading) {
  if (ones_in[1] == 0) fill_places();
  size_t start = from - from % WORD_BITS;
  size_t place = heading == LEFTWARDS ? 63 - (from - start) : from - start;
  uint64_t ahead = ~low_bits(place) << 1; // the bits beyond `from`
  uint32_t offset = -(uint32_t)place;     // so that `from` is at distance 0
  for (const uint32_t *end = list + count; list < end; offset += 64) {
    NEEDS(start <= board->length);
    uint64_t word = boundaries_at(board, start);
    if (heading == LEFTWARDS) word = mirror_word(word);
    list = list_ones(list, word & ahead, offset);
    start = heading == LEFTWARDS ? start - WORD_BITS : start + WORD_BITS;
    ahead = UINT64_MAX;
  }
}
