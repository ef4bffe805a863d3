/* Each polynomial is checked as soon as it is made, and those of r0 come first, as they fail more
 * often than those of z. The packed products are exact, so no sum is reduced. */
#include <arm_neon.h>

#include "norm.h"
#include "sign.h"

/* a += sign b; then whether some |coefficient| of a reaches the bound. */
static inline bool sum_reaches(poly *restrict a, int32_t sign, const poly *b, int32_t bound) {
    int32x4_t largest = vdupq_n_s32(0);
    for (unsigned n = 0; n < N; n += 4) {
        const int32x4_t sum = vld1q_s32(a->coeffs + n) + sign * vld1q_s32(b->coeffs + n);
        vst1q_s32(a->coeffs + n, sum);
        largest = vmaxq_s32(largest, vabsq_s32(sum));
    }
    return reaches(vmaxvq_s32(largest), bound);
}

bool respond(poly h[K], commitment *mask, const poly *c, const secret_factors *key) {
    poly *const z = mask->y, *const r0 = mask->w0;
    challenge_factor factor;
    poly product;
    prepare_challenge(&factor, c);

    for (unsigned i = 0; i < K; i++) {
        multiply_cs(&product, &factor, key, L + i);
        if (sum_reaches(&r0[i], -1, &product, GAMMA2 - BETA)) {
            return false;
        }
    }
    for (unsigned j = 0; j < L; j++) {
        multiply_cs(&product, &factor, key, j);
        if (sum_reaches(&z[j], +1, &product, GAMMA1 - BETA)) {
            return false;
        }
    }

    unsigned ones = 0;
    for (unsigned i = 0; i < K; i++) {
        multiply_ct0(&product, &factor, key, i);
        if (poly_reaches(&product, GAMMA2)) {
            return false;
        }
        poly_add(&r0[i], &product);
        ones += poly_make_hint(&h[i], &r0[i], &mask->w1[i]);
    }
    return ones <= OMEGA;
}
