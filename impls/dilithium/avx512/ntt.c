/* A whole polynomial stays in sixteen registers. The four outer layers pair whole vectors. Before
 * each of the four inner ones, two neighbouring vectors are interleaved, which rotates the five
 * bits of (vector, element) by one, and so brings the layer's bit to the top. The bounds are those
 * of avx2/ntt.c. */
#include "ntt.h"

#include "twiddles.h"
#include "wide.h"

_Static_assert(GAMMA1 <= 1 << 19 && L <= 7, "the bounds assume these");

typedef enum { FORWARD, INVERSE } direction;

INLINE void butterfly(direction way, __m512i *a, __m512i *b, __m512i w, __m512 ratio) {
    const __m512i factor = way == FORWARD ? *b : _mm512_sub_epi32(*b, *a);
    const __m512i product = wide_multiply_by_ratio(factor, w, ratio), first = *a;
    *a = _mm512_add_epi32(first, way == FORWARD ? product : *b);
    *b = way == FORWARD ? _mm512_sub_epi32(first, product) : product;
}

INLINE void outer_layer(direction way, __m512i x[WIDE_VECTORS], unsigned blocks) {
    const unsigned distance = WIDE_VECTORS / 2 / blocks;
    UNROLLED
    for (unsigned pair = 0; pair < WIDE_VECTORS / 2; pair++) {
        const unsigned block = pair / distance, i = pair + block * distance;
        const twiddle t = outer_twiddles[way == FORWARD ? blocks + block : 2 * blocks - 1 - block];
        butterfly(way, &x[i], &x[i + distance], wide_splat(t.w), _mm512_set1_ps(t.ratio));
    }
}

INLINE void inner_layer(direction way, __m512i x[WIDE_VECTORS], const twiddle_vector t[]) {
    UNROLLED
    for (unsigned pair = 0; pair < WIDE_VECTORS / 2; pair++) {
        butterfly(way, &x[2 * pair], &x[2 * pair + 1], _mm512_load_si512(t[pair].w),
                  _mm512_loadu_ps(t[pair].ratio));
    }
}

/* Which of the 32 elements of two vectors goes to a place of the first or the second result. */
static inline int interleaved(int place, int second) {
    return 16 * (place % 2) + 8 * second + place / 2;
}

static inline int separated(int place, int second) {
    return 2 * place + second;
}

static inline int upper_halves(int place, int alternate) {
    return alternate ? 16 * (place % 2) + (place | 1) : 2 * place + 1;
}

INLINE void trade(direction way, __m512i x[WIDE_VECTORS]) {
    const __m512i first = way == FORWARD ? SIXTEEN(interleaved, 0) : SIXTEEN(separated, 0);
    const __m512i second = way == FORWARD ? SIXTEEN(interleaved, 1) : SIXTEEN(separated, 1);
    UNROLLED
    for (unsigned i = 0; i < WIDE_VECTORS; i += 2) {
        const __m512i a = x[i], b = x[i + 1];
        x[i] = _mm512_permutex2var_epi32(a, first, b);
        x[i + 1] = _mm512_permutex2var_epi32(a, second, b);
    }
}

/* Element k of a half, in both halves of 64-bit element k. */
static inline int doubled(int place, int half) {
    return 8 * half + place / 2;
}

void transform(spectrum *a_hat, const poly *a) {
    __m512i x[WIDE_VECTORS];
    UNROLLED
    for (unsigned i = 0; i < WIDE_VECTORS; i++) {
        x[i] = _mm512_loadu_si512(&a->coeffs[16 * i]);
    }
    UNROLLED
    for (unsigned layer = 0; layer < 4; layer++) {
        outer_layer(FORWARD, x, 1u << layer);
    }
    for (unsigned layer = 0; layer < 4; layer++) {
        trade(FORWARD, x);
        inner_layer(FORWARD, x, forward_twiddles[layer]);
    }
    /* Each pair of vectors now holds 16 even entries, and the 16 odd ones between them. */
    UNROLLED
    for (unsigned i = 0; i < WIDE_VECTORS; i++) {
        const __m512i places = i % 2 == 0 ? SIXTEEN(doubled, 0) : SIXTEEN(doubled, 1);
        _mm512_storeu_si512(a_hat->at[i].even, _mm512_permutexvar_epi32(places, x[i & ~1u]));
        _mm512_storeu_si512(a_hat->at[i].odd, _mm512_permutexvar_epi32(places, x[i | 1]));
    }
}

/* Vector i of the dot product over 2^32, in the upper halves of 64-bit elements. */
INLINE void dot_vector(__m512i *even, __m512i *odd, const poly row[L], const spectrum v_hat[L],
                       size_t i) {
    __m512i sums[2] = {_mm512_setzero_si512(), _mm512_setzero_si512()};
    UNROLLED
    for (unsigned j = 0; j < L; j++) {
        const __m512i a = _mm512_loadu_si512(&row[j].coeffs[16 * i]), moved = wide_odd_elements(a);
        sums[0] =
            _mm512_add_epi64(sums[0], _mm512_mul_epi32(a, _mm512_loadu_si512(v_hat[j].at[i].even)));
        sums[1] = _mm512_add_epi64(sums[1],
                                   _mm512_mul_epi32(moved, _mm512_loadu_si512(v_hat[j].at[i].odd)));
    }
    *even = wide_montgomery_reduce(sums[0], _mm512_mul_epi32(sums[0], wide_splat(Q_INVERSE)));
    *odd = wide_montgomery_reduce(sums[1], _mm512_mul_epi32(sums[1], wide_splat(Q_INVERSE)));
}

/* As montgomery_multiply in reduce.h. */
INLINE __m512i scale(__m512i a, int32_t w) {
    const __m512i factor = wide_splat(w), twisted = wide_splat((int32_t)((uint32_t)w * Q_INVERSE));
    const __m512i moved = wide_odd_elements(a);
    const __m512i even =
        wide_montgomery_reduce(_mm512_mul_epi32(a, factor), _mm512_mul_epi32(a, twisted));
    const __m512i odd =
        wide_montgomery_reduce(_mm512_mul_epi32(moved, factor), _mm512_mul_epi32(moved, twisted));
    return _mm512_permutex2var_epi32(even, SIXTEEN(upper_halves, true), odd);
}

void multiply_row(poly *w, const poly row[L], const spectrum v_hat[L]) {
    __m512i x[WIDE_VECTORS];
    UNROLLED
    for (size_t i = 0; i < WIDE_VECTORS; i += 2) {
        __m512i even[2], odd[2];
        dot_vector(&even[0], &odd[0], row, v_hat, i);
        dot_vector(&even[1], &odd[1], row, v_hat, i + 1);
        x[i] = _mm512_permutex2var_epi32(even[0], SIXTEEN(upper_halves, false), even[1]);
        x[i + 1] = _mm512_permutex2var_epi32(odd[0], SIXTEEN(upper_halves, false), odd[1]);
    }
    for (unsigned layer = 0; layer < 4; layer++) {
        inner_layer(INVERSE, x, inverse_twiddles[layer]);
        trade(INVERSE, x);
    }
    UNROLLED
    for (unsigned layer = 3; layer > 0; layer--) {
        outer_layer(INVERSE, x, 1u << layer);
    }
    UNROLLED
    for (unsigned i = 0; i < WIDE_VECTORS / 2;
         i++) { /* the last layer scales, and reduces properly */
        const __m512i a = x[i], b = x[i + WIDE_VECTORS / 2];
        _mm512_storeu_si512(&w->coeffs[16 * i], scale(_mm512_add_epi32(a, b), SCALE));
        _mm512_storeu_si512(&w->coeffs[16 * i + N / 2],
                            scale(_mm512_sub_epi32(b, a), SCALED_TWIDDLE));
    }
}
