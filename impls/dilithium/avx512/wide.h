/* Sixteen coefficients at a time. The arithmetic is that of reduce.h, with the same bounds. */
#ifndef DILITHIUM_WIDE_H
#define DILITHIUM_WIDE_H

#include "bits.h"
#include "reduce.h"

#define WIDE_VECTORS (N / 16)

typedef int32_t sixteen __attribute__((vector_size(64)));
#define SIXTEEN(f, ...) ((__m512i)(sixteen){EIGHT(f, 0, __VA_ARGS__), EIGHT(f, 8, __VA_ARGS__)})

INLINE __m512i wide_splat(int32_t a) {
    return _mm512_set1_epi32(a);
}

INLINE __m512i wide_odd_elements(__m512i a) {
    return _mm512_srli_epi64(a, 32);
}

INLINE __m512i wide_montgomery_reduce(__m512i a, __m512i multiples) {
    return _mm512_sub_epi32(a, _mm512_mul_epi32(multiples, wide_splat(Q)));
}

INLINE __m512i wide_multiply_by_ratio(__m512i a, __m512i w, __m512 ratio) {
    const __m512i quotient = _mm512_cvtps_epi32(_mm512_mul_ps(_mm512_cvtepi32_ps(a), ratio));
    return _mm512_sub_epi32(_mm512_mullo_epi32(a, w), _mm512_mullo_epi32(quotient, wide_splat(Q)));
}

#endif
