/* Short names for what every vector file needs. No load or store here needs alignment. */
#ifndef SDITH_SIMD_H
#define SDITH_SIMD_H

#include <immintrin.h>
#include <stdint.h>
#include <string.h>

#include "width.h"

/* For code whose lengths are constants only where it is called. */
#define SPECIALISED __attribute__((always_inline)) static inline
#ifdef __SANITIZE_ADDRESS__
#define UNROLLED /* a check on every unrolled access would take half a minute to compile */
#else
#define UNROLLED _Pragma("GCC unroll 25")
#endif

#define VECTOR_BYTES 32
#define DIVIDE_UP(a, b) (((a) + (b) - 1) / (b))
#define ROUND_UP(a, b) (DIVIDE_UP(a, b) * (b))
#define SMALLER(a, b) ((a) < (b) ? (a) : (b))

static inline __m256i load_vector(const void *from) {
    return _mm256_loadu_si256((const __m256i_u *)from);
}

static inline void store_vector(void *to, __m256i value) {
    _mm256_storeu_si256((__m256i_u *)to, value);
}

static inline __m128i load_half(const void *from) {
    return _mm_loadu_si128((const __m128i_u *)from);
}

static inline void store_half(void *to, __m128i value) {
    _mm_storeu_si128((__m128i_u *)to, value);
}

static inline __m128i low_half(__m256i value) {
    return _mm256_castsi256_si128(value);
}

static inline __m128i high_half(__m256i value) {
    return _mm256_extracti128_si256(value, 1);
}

/* A word for each place in a batch of Keccak states. */
#define BATCH (1u << PLACE_BITS)
typedef uint64_t unsigned_words __attribute__((vector_size(8 * BATCH)));

static inline batch_vector load_words(const void *from) {
    batch_vector words;
    memcpy(&words, from, sizeof words);
    return words;
}

static inline void store_words(void *to, batch_vector words) {
    memcpy(to, &words, sizeof words);
}

static inline batch_vector each_word(uint64_t value) {
    return (batch_vector)((unsigned_words){0} + value);
}

static inline batch_vector each_word_from(const void *from) {
    uint64_t value;
    memcpy(&value, from, sizeof value);
    return each_word(value);
}

/* first, first + 1 and so on */
static inline batch_vector words_counting_from(unsigned first) {
    return (batch_vector)((unsigned_words)PLACES + first);
}

SPECIALISED batch_vector shift_left(batch_vector words, int bits) {
    return (batch_vector)((unsigned_words)words << bits);
}

SPECIALISED batch_vector shift_right(batch_vector words, int bits) {
    return (batch_vector)((unsigned_words)words >> bits);
}

static inline void batch_permute(batch_state *state) {
    batch_permute_from(state, state);
}

#endif
