#include "keccak_x8.h"

#include "keccak_x4_constants.h"

#define UNROLLED _Pragma("GCC unroll 25")
#define ROTATE(a, bits) (VECTOR)((words)(a) << (bits) | (words)(a) >> (-(bits) & 63))

/* Truth tables of a ^ b ^ c and of a ^ (~b & c) */
#define XOR_OF_THREE 0x96
#define CHI 0xD2

#define VECTOR __m512i
#define TERNARY _mm512_ternarylogic_epi64
#define PERMUTE permute_eight
#include "rounds.h"

#define VECTOR __m256i
#define TERNARY _mm256_ternarylogic_epi64
#define PERMUTE permute_four
#include "rounds.h"

void keccak_x8_permute_from(keccak_x8_state *out, const keccak_x8_state *in) {
    permute_eight(out->lanes, in->lanes, 1);
}

void keccak_x8_permute_lower(keccak_x8_state *state) {
    permute_four((__m256i *)state, (const __m256i *)state, 2);
}
