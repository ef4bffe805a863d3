/* Polynomials, as coefficients and as vectors of them. */
#ifndef DILITHIUM_POLY_H
#define DILITHIUM_POLY_H

#include <stdbool.h>
#include <stdint.h>

#include "params.h"

/* The type __m256i without <immintrin.h>, which takes longer to compile than most files here. */
typedef long long vector __attribute__((vector_size(32), may_alias));

#define VECTORS (N / 8)
#define SAMPLER_SLACK 64

typedef union {
    _Alignas(64) int32_t coeffs[N];
    vector v[VECTORS];
} poly;

/* For s1, s2 and w1. The room after the last coefficient is for the sampler to overshoot into. */
typedef union {
    int8_t coeffs[N + SAMPLER_SLACK];
    vector v[N / 32];
} small_poly;

void poly_widen(poly *a, const small_poly *small);

/* Whether some |coefficient| >= bound. The answer is public, and nothing else is. */
bool poly_reaches(const poly *a, int32_t bound);

/* a += b or a -= b, without reducing; then as poly_reaches. */
bool poly_sum_reaches(poly *a, const poly *b, int32_t bound);
bool poly_difference_reaches(poly *a, const poly *b, int32_t bound);

#endif
