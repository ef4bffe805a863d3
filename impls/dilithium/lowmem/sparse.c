#include <string.h>

#include "opaque.h"
#include "products.h"
#include "sigbench.h"

#define SIGN_BYTES 8

void set_challenge(multiplier *m, const uint8_t seed[CHALLENGE_BYTES]) {
    keccak_sponge *const sponge = &m->sampling.sponge;
    int8_t *const c = m->sampling.c;
    uint8_t *const signs = (uint8_t *)m->powers; /* not needed until they are used up */
    keccak_init(sponge, KECCAK_SHAKE256_RATE);
    keccak_absorb(sponge, seed, CHALLENGE_BYTES);
    keccak_finish(sponge, KECCAK_SHAKE);
    SIGBENCH_PUBLIC(sponge, sizeof *sponge); /* the attempt's challenge */
    keccak_squeeze(sponge, signs, SIGN_BYTES);
    memset(c, 0, N);
    for (unsigned placed = 0; placed < TAU; placed++) {
        const unsigned i = N - TAU + placed;
        uint8_t j;
        do {
            keccak_squeeze(sponge, &j, 1);
        } while (j > i);
        c[i] = c[j];
        c[j] = (int8_t)(1 - 2 * (signs[placed / 8] >> placed % 8 & 1));
    }
    uint16_t *power = m->powers;
    for (unsigned n = 0; n < N; n++) {
        if (c[n] != 0) {
            *power++ = (uint16_t)(c[n] > 0 ? n : N + n);
        }
    }
}

void multiply_run(int32_t product[RUN], const multiplier *m, unsigned first) {
    int32_t sums[RUN] = {0};
#pragma GCC unroll 1
    for (const uint16_t *power = m->powers; power != m->powers + TAU; power++) {
        const unsigned from = first - *power;
        const int32_t sign = opaque(from & N ? -1 : 1);
        const int16_t *const window = m->factor + from % N;
#pragma GCC unroll 8
        for (unsigned n = 0; n < RUN; n++) {
            sums[n] += sign * window[n];
        }
    }
#pragma GCC unroll 8
    for (unsigned n = 0; n < RUN; n++) {
        product[n] = sums[n];
    }
}
