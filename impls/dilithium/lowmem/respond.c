/* Early evaluation, a run of coefficients at a time. The low bits of w are checked before z: they
 * reject more attempts, and need no mask. Every sum is exact, so none is reduced. */
#include <string.h>

#include "challenge.h"
#include "inlining.h"
#include "keys.h"
#include "norm.h"
#include "opaque.h"
#include "sign.h"
#include "stream.h"

_Static_assert(GROUP(Z_BITS) % RUN == 0, "a group of z is whole runs");

OWN_FRAME static void set_secret(multiplier *m, const uint8_t *sk, unsigned i) {
    set_factor(m, sk + SK_S(i), SECRET_BITS, ETA, -1);
}

/* Turns w0 into r0 = w0 - c s2. */
OWN_FRAME static bool r0_fails(compact_poly *w, const multiplier *m) {
    for (unsigned first = 0; first < N; first += RUN) {
        int32_t cs2[RUN];
        multiply_run(cs2, m, first);
        for (unsigned n = 0; n < RUN; n++) {
            const int32_t both = get_coefficient(w, first + n);
            if (reaches(low_part(both) - cs2[n], GAMMA2 - BETA)) {
                return true;
            }
            set_coefficient(w, first + n, both - joined(cs2[n], 0));
        }
    }
    return false;
}

/* From a group of packed y to one of packed z = y + c s1, which is written only if it passes. */
OWN_FRAME static bool group_fails(uint8_t *out, const uint8_t y[Z_GROUP_BYTES], const multiplier *m,
                                  unsigned first) {
    int32_t z[GROUP(Z_BITS)];
    for (unsigned n = 0; n < GROUP(Z_BITS); n += RUN) {
        multiply_run(z + n, m, first + n);
    }
#pragma GCC unroll 16
    for (unsigned n = 0; n < GROUP(Z_BITS); n++) {
        if (reaches(z[n] += MASK_MAX - (int32_t)get_bits(y, n, Z_BITS), GAMMA1 - BETA)) {
            return true;
        }
    }
    uint32_t pending = 0;
#pragma GCC unroll 16
    for (unsigned n = 0; n < GROUP(Z_BITS); n++) {
        put_bits(out, &pending, n, Z_BITS, (uint32_t)(MASK_MAX - z[n]));
    }
    return false;
}

static inline bool z_fails(uint8_t *out, responder *room) {
#pragma GCC unroll 1
    for (unsigned first = 0; first < N; first += GROUP(Z_BITS), out += Z_GROUP_BYTES) {
        read_stream(&room->mask_stream, room->mask_bytes, Z_GROUP_BYTES);
        if (group_fails(out, room->mask_bytes, &room->products, first)) {
            return true;
        }
    }
    return false;
}

/* Algorithms 39 and 20 of FIPS 204. It fails if c t0 is too large, or the ones exceed omega. */
OWN_FRAME static bool hint_fails(uint8_t hint[HINT_BYTES], const compact_poly w[K], multiplier *m,
                                 const uint8_t *sk) {
    unsigned ones = 0;
    memset(hint, 0, HINT_BYTES);
#pragma GCC unroll 1
    for (unsigned i = 0; i < K; i++) {
        int32_t ct0[RUN];
        set_factor(m, sk + SK_T0(i), D, 1 << (D - 1), -1);
        for (unsigned n = 0; n < N; n++) {
            if (n % RUN == 0) {
                multiply_run(ct0, m, n);
            }
            if (reaches(ct0[n % RUN], GAMMA2)) {
                return true;
            }
            /* One branch on the result, and none on which of its comparisons gave it. */
            const int32_t both = get_coefficient(&w[i], n);
            int32_t is_one = opaque(make_hint(low_part(both) + ct0[n % RUN], high_part(both)));
            SIGBENCH_PUBLIC(&is_one, sizeof is_one);
            if (is_one) {
                if (ones == OMEGA) {
                    return true;
                }
                hint[ones++] = (uint8_t)n;
            }
        }
        hint[OMEGA + i] = (uint8_t)ones;
    }
    return false;
}

bool respond(uint8_t sig[SIGNATURE_BYTES], responder *room, compact_poly w[K], const uint8_t *sk,
             const uint8_t seed[MASK_SEED_BYTES], unsigned attempt) {
    set_challenge(&room->products, sig + SIGNATURE_CHALLENGE);
#pragma GCC unroll 1
    for (unsigned i = 0; i < K; i++) {
        set_secret(&room->products, sk, L + i);
        if (r0_fails(&w[i], &room->products)) {
            return false;
        }
    }
#pragma GCC unroll 1
    for (unsigned j = 0; j < L; j++) {
        set_secret(&room->products, sk, j);
        open_mask_stream(&room->mask_stream, seed, attempt * L + j);
        if (z_fails(sig + SIGNATURE_Z(j), room)) {
            return false;
        }
    }
    return !hint_fails(sig + SIGNATURE_HINT, w, &room->products, sk);
}
