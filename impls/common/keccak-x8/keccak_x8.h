/* Eight Keccak-f[1600] states side by side in AVX-512, laid out as keccak_x4.h lays out four. */
#ifndef SIGBENCH_KECCAK_X8_H
#define SIGBENCH_KECCAK_X8_H

#include <immintrin.h>
#include <stdint.h>

/* Linker names carry a prefix because plugins bring functions with these very names. */
#define keccak_x8_permute_from sigbench_keccak_x8_permute_from
#define keccak_x8_permute_lower sigbench_keccak_x8_permute_lower

typedef union {
    __m512i lanes[25];
    __m256i halves[25][2];
    uint64_t word[25][8];
} keccak_x8_state;

/* `out` may be `in`; otherwise `in` is left as it is, and can serve as a template. */
void keccak_x8_permute_from(keccak_x8_state *out, const keccak_x8_state *in);

/* States 0 to 3 alone. Most processors with AVX-512 have more pipes for 256 bits than for 512. */
void keccak_x8_permute_lower(keccak_x8_state *state);

/* Turns eight lanes of all the states into 64 bytes of each state. Each interleaving rotates the
 * six bits of (vector, word) by one, so three exchange the two. */
__attribute__((always_inline)) static inline void keccak_x8_transpose(__m512i out[8],
                                                                      const __m512i in[8]) {
    const __m512i lower = _mm512_set_epi64(11, 3, 10, 2, 9, 1, 8, 0);
    const __m512i upper = _mm512_set_epi64(15, 7, 14, 6, 13, 5, 12, 4);
    __m512i mixed[2][8];
#pragma GCC unroll 3
    for (unsigned step = 0; step < 3; step++) {
        const __m512i *from = step == 0 ? in : mixed[step - 1];
        __m512i *to = step == 2 ? out : mixed[step];
#pragma GCC unroll 4
        for (unsigned i = 0; i < 4; i++) {
            to[2 * i] = _mm512_permutex2var_epi64(from[i], lower, from[i + 4]);
            to[2 * i + 1] = _mm512_permutex2var_epi64(from[i], upper, from[i + 4]);
        }
    }
}

#endif
