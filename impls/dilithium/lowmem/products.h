/* Products with the challenge as tau shifted additions, a few coefficients at a time, so that
 * neither c nor the product is ever a whole polynomial. The challenge is public. */
#ifndef DILITHIUM_PRODUCTS_H
#define DILITHIUM_PRODUCTS_H

#include "bits.h"
#include "keccak.h"

#define RUN 8 /* coefficients that are made together, in registers */

typedef struct {
    uint16_t powers[TAU]; /* c is the sum of these powers of x, with x^256 = -1 */
    union {
        int16_t factor[N + RUN]; /* a, then the start of -a */
        struct {
            keccak_sponge sponge;
            int8_t c[N];
        } sampling;
    };
} multiplier;

/* Algorithm 29 of FIPS 204. It overwrites the factor. */
void set_challenge(multiplier *m, const uint8_t seed[CHALLENGE_BYTES]);

/* From a polynomial whose coefficient a is stored as offset + sign a. */
__attribute__((always_inline)) static inline void
set_factor(multiplier *m, const uint8_t *in, unsigned bits, int32_t offset, int32_t sign) {
#pragma GCC unroll 1
    for (unsigned n = 0; n < N; n += GROUP(bits), in += GROUP(bits) * bits / 8) {
#pragma GCC unroll 32
        for (unsigned j = 0; j < GROUP(bits); j++) {
            m->factor[n + j] = (int16_t)(sign * ((int32_t)get_bits(in, j, bits) - offset));
        }
    }
    for (unsigned n = 0; n < RUN; n++) {
        m->factor[N + n] = (int16_t)-m->factor[n];
    }
}

/* Coefficients `first` and onwards of c times the factor, exactly. */
void multiply_run(int32_t product[RUN], const multiplier *m, unsigned first);

#endif
