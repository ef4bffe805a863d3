/* Each vector is finished before it is checked, as in the authors' reference code. Like that code,
 * it takes LowBits(w - c s2) as w0 - c s2, which is the same wherever the check passes. */
#include "sign.h"

static bool vector_reaches(const poly *v, unsigned count, int32_t bound) {
    for (unsigned i = 0; i < count; i++) {
        if (poly_reaches(&v[i], bound)) {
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
        poly_add(&z[j], &cs1);
        poly_reduce(&z[j]);
    }
    return vector_reaches(z, L, GAMMA1 - BETA);
}

/* Turns w0 into r0 = w0 - c s2. */
static bool r0_fails(poly r0[K], challenge_factor *c, const secret_factors *key) {
    poly cs2;
    for (unsigned i = 0; i < K; i++) {
        multiply_cs(&cs2, c, key, L + i);
        poly_subtract(&r0[i], &cs2);
        poly_reduce(&r0[i]);
    }
    return vector_reaches(r0, K, GAMMA2 - BETA);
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
        poly_reduce(&ct0[i]);
    }
    if (vector_reaches(ct0, K, GAMMA2)) {
        return false;
    }

    unsigned ones = 0;
    for (unsigned i = 0; i < K; i++) {
        poly_add(&r0[i], &ct0[i]);
        ones += poly_make_hint(&h[i], &r0[i], &mask->w1[i]);
    }
    return ones <= OMEGA;
}
