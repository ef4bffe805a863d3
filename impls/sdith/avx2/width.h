/* The types and shuffles that depend on the vector extension: here, four Keccak states. */
#ifndef SDITH_WIDTH_H
#define SDITH_WIDTH_H

#include "keccak_x4.h"

#define PLACE_BITS 2
#define PLACES {0, 1, 2, 3}

typedef keccak_x4_state batch_state;
typedef __m256i batch_vector;
typedef uint16_t gf256_coefficient;
#define batch_permute_from keccak_x4_permute_from
#define batch_transpose keccak_x4_transpose

/* a[0], b[0], a[1], b[1] and so on. */
static inline void batch_interleave(batch_vector out[2], batch_vector a, batch_vector b) {
    const __m256i even = _mm256_unpacklo_epi64(a, b), odd = _mm256_unpackhi_epi64(a, b);
    out[0] = _mm256_permute2x128_si256(even, odd, 0x20);
    out[1] = _mm256_permute2x128_si256(even, odd, 0x31);
}

/* `a`, but with the last word of `b`. */
static inline batch_vector with_last_word(batch_vector a, batch_vector b) {
    return _mm256_blend_epi32(a, b, 0xC0);
}

#endif
