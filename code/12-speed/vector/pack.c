#include "12-speed/vector/pack.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

// One bit for each byte: is it a letter, and is it a B?
typedef struct {
  uint64_t letters, bs;
} Masks;

// Sorts 16 bytes.
typedef Masks Sorter(const char *text);

static inline Masks sort_more(Masks masks, Sorter *sort, const char *text,
                              size_t at) {
  Masks more = sort(text + at);
  return (Masks){masks.letters | more.letters << at,
                 masks.bs | more.bs << at};
}

static inline size_t pack_with(Sorter *sort, const char *text,
                               uint64_t *words) {
  for (size_t count = 0;; count += 64) {
    Masks masks = sort(text + count);
    masks = sort_more(masks, sort, text + count, 16);
    if (count > 0 || masks.letters == UINT32_MAX) { // or the board is short
      masks = sort_more(masks, sort, text + count, 32);
      masks = sort_more(masks, sort, text + count, 48);
    }
    if (masks.letters != UINT64_MAX) {
      size_t rest = lowest_one(~masks.letters);
      *words = masks.bs & low_bits(rest);
      return count + rest;
    }
    *words++ = masks.bs;
  }
}

#define EVERY_BYTE(byte) (0x0101010101010101U * (byte))

// Bit i says whether byte i of the word is `byte`.
static inline uint64_t equal_bytes(uint64_t word, uint8_t byte) {
  uint64_t differences = word ^ EVERY_BYTE(byte);
  uint64_t low = differences & EVERY_BYTE(0x7F);
  uint64_t tops =
      ~((low + EVERY_BYTE(0x7F)) | differences) & EVERY_BYTE(0x80);
  return tops * 0x0002040810204081U >> 56; // gathers the 8 top bits
}

// Compilers turn this into one load where the byte order allows.
static inline uint64_t load_word(const char *text) {
  const unsigned char *b = (const unsigned char *)text;
  return (uint64_t)b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 |
         (uint64_t)b[3] << 24 | (uint64_t)b[4] << 32 |
         (uint64_t)b[5] << 40 | (uint64_t)b[6] << 48 | (uint64_t)b[7] << 56;
}

static inline Masks sort_portably(const char *text) {
  uint64_t first = load_word(text) | EVERY_BYTE(0x20);
  uint64_t second = load_word(text + 8) | EVERY_BYTE(0x20);
  uint64_t as = equal_bytes(first, 'a') | equal_bytes(second, 'a') << 8;
  uint64_t bs = equal_bytes(first, 'b') | equal_bytes(second, 'b') << 8;
  return (Masks){as | bs, bs};
}

size_t pack_portably(const char *text, uint64_t *words) {
  return pack_with(sort_portably, text, words);
}

#ifdef __SSE2__
static inline Masks sort_with_sse2(const char *text) {
  __m128i bytes = _mm_loadu_si128((const void *)text);
  __m128i lower = _mm_or_si128(bytes, _mm_set1_epi8(0x20));
  __m128i as = _mm_cmpeq_epi8(lower, _mm_set1_epi8('a'));
  __m128i bs = _mm_cmpeq_epi8(lower, _mm_set1_epi8('b'));
  return (Masks){(unsigned)_mm_movemask_epi8(_mm_or_si128(as, bs)),
                 (unsigned)_mm_movemask_epi8(bs)};
}
#define QUICKEST_SORTER sort_with_sse2
#else
#define QUICKEST_SORTER sort_portably
#endif

size_t pack_quickly(const char *text, uint64_t *words) {
  return pack_with(QUICKEST_SORTER, text, words);
}
