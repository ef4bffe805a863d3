/* Stands before the compiler's <immintrin.h>, and gives AVX-512 and GFNI as SIMDe's portable C. */
#pragma once
#pragma GCC system_header

#include_next <immintrin.h>

#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512/mov_mask.h>

/* SIMDe's comparisons of bytes end in this, and its own version branches on each byte. */
#define simde_mm512_movepi8_mask sigbench_movepi8_mask
static inline uint64_t sigbench_movepi8_mask(simde__m512i a) {
    const simde__m512i_private both = simde__m512i_to_private(a);
    const uint32_t low = (uint32_t)_mm256_movemask_epi8(both.m256i[0]);
    const uint32_t high = (uint32_t)_mm256_movemask_epi8(both.m256i[1]);
    return (uint64_t)high << 32 | low;
}

#include <simde/x86/avx512.h>
#include <simde/x86/gfni.h>

/* The rest is what SIMDe 0.7 lacks. Each of its own aliases is a macro, so a later one's wins. */
typedef union {
    __m512i integers;
    __m512 floats;
    __m256i integer_halves[2];
    __m256 float_halves[2];
    int32_t elements[16];
    uint8_t bytes[64];
} sigbench_zmm;

#ifndef _mm512_cvtepi32_ps
#define _mm512_cvtepi32_ps sigbench_cvtepi32_ps
static inline __m512 sigbench_cvtepi32_ps(__m512i a) {
    sigbench_zmm both = {a};
    for (int i = 0; i < 2; i++) {
        both.float_halves[i] = _mm256_cvtepi32_ps(both.integer_halves[i]);
    }
    return both.floats;
}
#endif

#ifndef _mm512_cvtps_epi32
#define _mm512_cvtps_epi32 sigbench_cvtps_epi32
static inline __m512i sigbench_cvtps_epi32(__m512 a) {
    sigbench_zmm both = {.floats = a};
    for (int i = 0; i < 2; i++) {
        both.integer_halves[i] = _mm256_cvtps_epi32(both.float_halves[i]);
    }
    return both.integers;
}
#endif

#ifndef _mm512_maskz_compress_epi8
#define _mm512_maskz_compress_epi8 sigbench_maskz_compress_epi8
static inline __m512i sigbench_maskz_compress_epi8(uint64_t mask, __m512i a) {
    sigbench_zmm all = {a}, kept = {{0}};
    for (int i = 0, count = 0; i < 64; i++) {
        if (mask >> i & 1) {
            kept.bytes[count++] = all.bytes[i];
        }
    }
    return kept.integers;
}
#endif
