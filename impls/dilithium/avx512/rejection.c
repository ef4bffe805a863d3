/* A byte permutation spreads the candidates, and a compression closes the gaps of those refused. */
#include "rejection.h"

#include <string.h>

#include "sample.h"
#include "wide.h"

#define CANDIDATE_BYTES (UNIFORM_CANDIDATE_BITS / 8)
#define CANDIDATES (KECCAK_SHAKE128_RATE / CANDIDATE_BYTES)

static inline int bytes_of_candidate(int place, int offset) {
    return (offset + CANDIDATE_BYTES * place) * 0x01010101 + 0x00020100;
}

/* The last eight candidates are read with the bytes before them, to stay within the block. */
INLINE unsigned take_sixteen(int32_t *out, const uint8_t *block, int first) {
    const int start = first * CANDIDATE_BYTES, latest = KECCAK_SHAKE128_RATE - 64;
    const int read_at = start < latest ? start : latest;
    const __m512i spread = _mm512_permutexvar_epi8(SIXTEEN(bytes_of_candidate, start - read_at),
                                                   _mm512_loadu_si512(block + read_at));
    const __m512i candidates = _mm512_and_si512(spread, wide_splat((1 << Q_BITS) - 1));
    const unsigned present = first + 16 <= CANDIDATES ? 0xFFFF : 0xFF;
    const unsigned kept = _mm512_cmpgt_epi32_mask(wide_splat(Q), candidates) & present;
    _mm512_storeu_si512(out, _mm512_maskz_compress_epi32((uint16_t)kept, candidates));
    return (unsigned)__builtin_popcount(kept);
}

/* A store has 16 coefficients whatever is kept, so the polynomial's last block goes by way of a
 * buffer. That block nearly always has to give 32. */
unsigned take_uniform_block(poly *a, unsigned filled, const uint8_t block[KECCAK_SHAKE128_RATE]) {
    int32_t last[64];
    const unsigned missing = N - filled;
    int32_t *const out = missing >= 64 ? &a->coeffs[filled] : last;
    unsigned count = 0;
    UNROLLED
    for (int first = 0; first < CANDIDATES; first += 16) {
        count += take_sixteen(out + count, block, first);
    }
    if (out == last) {
        count = count < missing ? count : missing;
        if (count == 32) {
            memcpy(&a->coeffs[filled], last, 32 * sizeof *last);
        } else {
            memcpy(&a->coeffs[filled], last, count * sizeof *last);
        }
    }
    return filled + count;
}

#define LARGEST_NIBBLE (ETA == 2 ? 14 : 2 * ETA)
_Static_assert(SAMPLER_SLACK >= 64, "a store of secrets has 64 bytes");

static inline char coefficient_of(int place, int eta) {
    return (char)(eta - place % 16 % (2 * eta + 1));
}

/* The block's last eight bytes are read with the 24 before them, which are then masked out. */
unsigned take_secret_block(small_poly *s, unsigned filled,
                           const uint8_t block[KECCAK_SHAKE256_RATE]) {
    const __m512i table =
        _mm512_broadcast_i32x4(_mm256_castsi256_si128(BYTES(coefficient_of, ETA)));
    for (unsigned i = 0; i < KECCAK_SHAKE256_RATE && filled < N; i += 32) {
        const unsigned seen = i + 32 > KECCAK_SHAKE256_RATE ? i + 32 - KECCAK_SHAKE256_RATE : 0;
        const __m512i bytes = _mm512_cvtepi8_epi16(load_32(block + i - seen));
        const __m512i nibbles = (bytes & _mm512_set1_epi16(0x000F)) |
                                (_mm512_slli_epi16(bytes, 4) & _mm512_set1_epi16(0x0F00));
        uint64_t kept = _mm512_cmpgt_epi8_mask(_mm512_set1_epi8(LARGEST_NIBBLE + 1), nibbles);
        kept &= UINT64_MAX << 2 * seen;
        SIGBENCH_PUBLIC(&kept, sizeof kept);
        _mm512_storeu_si512(&s->coeffs[filled],
                            _mm512_maskz_compress_epi8(kept, _mm512_shuffle_epi8(table, nibbles)));
        filled += (unsigned)__builtin_popcountll(kept);
    }
    return filled;
}
