/* A stream at a time. keccak-a72 keeps the state as its bytes in order, so blocks are read in
 * place.
 */
#include "expand.h"

#include <arm_neon.h>
#include <string.h>

#include "pack.h"
#include "sample.h"

#define GROUP_BYTES 12 /* four candidates of A */
#define GROUPS (KECCAK_SHAKE128_RATE / GROUP_BYTES)
#define MASK_BLOCKS ((POLY_BYTES(Z_BITS) + KECCAK_SHAKE256_RATE - 1) / KECCAK_SHAKE256_RATE)

/* Makes the state the padded input seed || nonce. The seed is whole lanes. */
__attribute__((always_inline)) static inline void
open_stream(keccak_state *state, unsigned rate, const uint8_t *seed, size_t len, unsigned nonce) {
    *state = (keccak_state){{0}};
    memcpy(state->lanes, seed, len);
    state->lanes[len / 8] = (nonce & 0xFFFF) | KECCAK_SHAKE << 16;
    state->lanes[rate / 8 - 1] = (uint64_t)1 << 63;
}

static const uint8_t *next_block(keccak_state *state) {
    keccak_permute(state);
    return (const uint8_t *)state->lanes;
}

/* Stores the candidates of `groups` groups, and says if all are kept. It reads 4 bytes more. */
__attribute__((always_inline)) static inline bool take_all(int32_t *out, const uint8_t *bytes,
                                                           unsigned groups) {
    const uint8x16_t spread = {0, 1, 2, 3, 3, 4, 5, 6, 6, 7, 8, 9, 9, 10, 11, 12};
    int32x4_t largest = vdupq_n_s32(0);
#pragma GCC unroll 16
    for (unsigned i = 0; i < groups; i++) {
        const int32x4_t words =
            vreinterpretq_s32_u8(vqtbl1q_u8(vld1q_u8(bytes + GROUP_BYTES * i), spread));
        const int32x4_t candidates = vandq_s32(words, vdupq_n_s32((1 << Q_BITS) - 1));
        vst1q_s32(out + 4 * i, candidates);
        largest = vmaxq_s32(largest, candidates);
    }
    return vmaxvq_s32(largest) < Q;
}

/* One candidate in a thousand is refused, so 19 blocks in 20 are taken whole. */
static unsigned take_uniform_block(poly *a, unsigned filled, const uint8_t *block) {
    if (filled + 4 * GROUPS <= N && take_all(&a->coeffs[filled], block, GROUPS)) {
        return filled + 4 * GROUPS;
    }
    for (unsigned i = 0; i < GROUPS && filled < N; i++, block += GROUP_BYTES) {
        if (filled + 4 <= N && take_all(&a->coeffs[filled], block, 1)) {
            filled += 4;
        } else {
            filled = take_uniform(a, filled, block, GROUP_BYTES);
        }
    }
    return filled;
}

void expand_matrix(matrix *a, const uint8_t rho[RHO_BYTES]) {
    keccak_state state;
    for (unsigned i = 0; i < K; i++) {
        for (unsigned j = 0; j < L; j++) {
            open_stream(&state, KECCAK_SHAKE128_RATE, rho, RHO_BYTES, 256 * i + j);
            for (unsigned filled = 0; filled < N;) {
                filled = take_uniform_block(&a->rows[i][j], filled, next_block(&state));
            }
        }
    }
}

/* Algorithm 31 of FIPS 204. A refused candidate is overwritten, since a branch on it would be
 * mispredicted; a block may overshoot by less than a word's 16. */
static unsigned take_secret_block(uint8_t nibbles[N + 16], unsigned filled, const uint8_t *block) {
    for (unsigned i = 0; i < KECCAK_SHAKE256_RATE && filled < N; i += 8) {
        uint64_t word;
        memcpy(&word, block + i, sizeof word);
#pragma GCC unroll 16
        for (unsigned shift = 0; shift < 64; shift += 4) {
            const uint32_t nibble = word >> shift & 15;
            nibbles[filled] = (uint8_t)nibble;
            filled += is_kept(nibble, ETA == 2 ? 14 : 2 * ETA);
        }
    }
    return filled;
}

void expand_secrets(poly s[L + K], const uint8_t sigma[SIGMA_BYTES]) {
    keccak_state state;
    uint8_t nibbles[N + 16];
    for (unsigned i = 0; i < L + K; i++) {
        open_stream(&state, KECCAK_SHAKE256_RATE, sigma, SIGMA_BYTES, i);
        for (unsigned filled = 0; filled < N;) {
            filled = take_secret_block(nibbles, filled, next_block(&state));
        }
        for (unsigned n = 0; n < N; n++) {
            const uint8_t fives = ETA == 2 ? (uint8_t)(nibbles[n] * 13) >> 6 : 0; /* nibble / 5 */
            s[i].coeffs[n] = (int8_t)(ETA - nibbles[n] + 5 * fives);
        }
    }
}

void expand_mask(poly y[L], const uint8_t seed[MASK_SEED_BYTES], unsigned attempt) {
    keccak_state state;
    uint8_t blocks[MASK_BLOCKS][KECCAK_SHAKE256_RATE];
    for (unsigned j = 0; j < L; j++) {
        open_stream(&state, KECCAK_SHAKE256_RATE, seed, MASK_SEED_BYTES, attempt * L + j);
        for (unsigned block = 0; block < MASK_BLOCKS; block++) {
            memcpy(blocks[block], next_block(&state), sizeof *blocks);
        }
        unpack_z(&y[j], (const uint8_t *)blocks);
    }
}
