/* Early evaluation: each polynomial is checked as it is made, in one loop that adds, reduces and
 * compares, so a failed attempt skips the products that follow. The checks come in the reference's
 * order. */
#include "inlining.h"
#include "norm.h"
#include "sign.h"

/* sum = a + sign b, reduced, up to the first coefficient that reaches the bound. */
static inline bool sum_reaches(poly *sum, const poly *a, int32_t sign, const poly *b,
                               int32_t bound) {
    COEFFICIENT_LOOP
    for (unsigned i = 0; i < N; i++) {
        sum->coeffs[i] = reduce(a->coeffs[i] + sign * b->coeffs[i]);
        if (reaches(sum->coeffs[i], bound)) {
            return true;
        }
    }
    return false;
}

/* Turns y into z = y + c s1. */
static bool z_fails(poly z[L], challenge_factor *c, const secret_factors *key) {
    poly cs1;
    for (unsigned j = 0; j < L; j++) {
        multiply_cs(&cs1, c, key, j);
        if (sum_reaches(&z[j], &z[j], +1, &cs1, GAMMA1 - BETA)) {
            return true;
        }
    }
    return false;
}

/* Turns w0 into r0 = w0 - c s2. */
static bool r0_fails(poly r0[K], challenge_factor *c, const secret_factors *key) {
    poly cs2;
    for (unsigned i = 0; i < K; i++) {
        multiply_cs(&cs2, c, key, L + i);
        if (sum_reaches(&r0[i], &r0[i], -1, &cs2, GAMMA2 - BETA)) {
            return true;
        }
    }
    return false;
}

bool respond(poly h[K], commitment *mask, const poly *c, const secret_factors *key) {
    poly *const z = mask->y, *const r0 = mask->w0, *const ct0 = h;
    challenge_factor factor;
    prepare_challenge(&factor, c);

#ifdef TESTS_R0_FIRST
    if (r0_fails(r0, &factor, key) || z_fails(z, &factor, key)) {
#else
    if (z_fails(z, &factor, key) || r0_fails(r0, &factor, key)) {
#endif
        return false;
    }
    for (unsigned i = 0; i < K; i++) {
        multiply_ct0(&ct0[i], &factor, key, i);
        if (sum_reaches(&ct0[i], &ct0[i], 0, &ct0[i], GAMMA2)) {
            return false;
        }
    }

    unsigned ones = 0;
    for (unsigned i = 0; i < K; i++) {
        poly_add(&r0[i], &ct0[i]);
        ones += poly_make_hint(&h[i], &r0[i], &mask->w1[i]);
    }
    return ones <= OMEGA;
}
