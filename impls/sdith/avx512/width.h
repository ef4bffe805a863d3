/* The types and shuffles that depend on the vector extension: here, eight Keccak states. */
#ifndef SDITH_WIDTH_H
#define SDITH_WIDTH_H

#include "keccak_x8.h"

#define PLACE_BITS 3
#define PLACES {0, 1, 2, 3, 4, 5, 6, 7}

typedef keccak_x8_state batch_state;
typedef __m512i batch_vector;
typedef uint8_t gf256_coefficient;
#define batch_permute_from keccak_x8_permute_from
#define batch_transpose keccak_x8_transpose

/* a[0], b[0], a[1], b[1] and so on. */
static inline void batch_interleave(batch_vector out[2], batch_vector a, batch_vector b) {
    out[0] = _mm512_permutex2var_epi64(a, _mm512_set_epi64(11, 3, 10, 2, 9, 1, 8, 0), b);
    out[1] = _mm512_permutex2var_epi64(a, _mm512_set_epi64(15, 7, 14, 6, 13, 5, 12, 4), b);
}

/* `a`, but with the last word of `b`. */
static inline batch_vector with_last_word(batch_vector a, batch_vector b) {
    return _mm512_mask_blend_epi64(0x80, a, b);
}

#endif
