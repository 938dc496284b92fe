#include "12-speed/vector/block.h"

#ifdef __SSE2__
#include <emmintrin.h>

// Each register holds a number for A and a number for B, in its two
// lowest lanes. The other lanes fill with rubbish, which is ignored.
typedef struct {
  __m128i lead, most;
} Lanes;

static inline Lanes join_lanes(Lanes first, const Summary *second) {
  __m128i lead = _mm_loadl_epi64((const void *)second);
  __m128i most = _mm_add_epi16(first.lead, _mm_srli_epi64(lead, 32));
  return (Lanes){_mm_add_epi16(first.lead, lead),
                 _mm_max_epi16(first.most, most)};
}

Summary summarise_quickly(const Summary *pieces, const uint64_t *words) {
  Lanes block = {_mm_setzero_si128(), _mm_setzero_si128()};
  for (const uint64_t *word = words; word < words + BLOCK / 64; word++) {
    block = join_lanes(block, &pieces[piece_at(word, 0)]);
    block = join_lanes(block, &pieces[piece_at(word, 16)]);
    block = join_lanes(block, &pieces[piece_at(word, 32)]);
    block = join_lanes(block, &pieces[piece_at(word, 48)]);
  }
  Summary summary;
  _mm_storel_epi64((void *)&summary,
                   _mm_unpacklo_epi32(block.lead, block.most));
  return summary;
}
#else
Summary summarise_quickly(const Summary *pieces, const uint64_t *words) {
  return summarise_block(pieces, words);
}
#endif
