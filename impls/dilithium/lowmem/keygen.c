/* FIPS 204, algorithms 1 and 6, a row at a time. s1 and s2 are read back from the secret key. */
#include <string.h>

#include "api.h"
#include "expand.h"
#include "inlining.h"
#include "keys.h"
#include "matrix.h"
#include "pack.h"
#include "seeds.h"
#include "sigbench.h"

/* Two columns are kept in any case, since signing needs more RAM than that. */
#define KEPT_COLUMNS AT_MOST(2 + SPARE_POLYS, L)

OWN_FRAME static void draw_secrets(uint8_t *pk, uint8_t *sk) {
    key_seeds seeds;
    poly s;
    draw_key_seeds(&seeds);
    SIGBENCH_PUBLIC(seeds.rho, RHO_BYTES);
    memcpy(pk + PK_RHO, seeds.rho, RHO_BYTES);
    memcpy(sk + SK_RHO, seeds.rho, RHO_BYTES);
    memcpy(sk + SK_KEY, seeds.key, KEY_BYTES);
    for (unsigned i = 0; i < L + K; i++) {
        expand_secret(&s, seeds.sigma, i);
        pack_secret(sk + SK_S(i), &s);
    }
}

/* Takes (A s1)_i in `full`. While that holds something else, `waiting` keeps what is needed next.
 */
OWN_FRAME static void add_and_round(uint8_t *pk, uint8_t *sk, unsigned i, poly *full,
                                    compact_poly *waiting) {
    for (unsigned n = 0; n < N; n++) {
        set_coefficient(waiting, n, full->coeffs[n]);
    }
    unpack_secret(full, sk + SK_S(L + i));
    for (unsigned n = 0; n < N; n++) {
        int32_t t0;
        full->coeffs[n] = power2round(&t0, lift(get_coefficient(waiting, n) + full->coeffs[n]));
        set_coefficient(waiting, n, t0);
    }
    pack_t1(pk + PK_T1(i), full);
    for (unsigned n = 0; n < N; n++) {
        full->coeffs[n] = get_coefficient(waiting, n);
    }
    pack_t0(sk + SK_T0(i), full);
}

OWN_FRAME static void derive_t(uint8_t *pk, uint8_t *sk) {
    workspace work;
    compact_poly polys[1 + KEPT_COLUMNS];
#pragma GCC unroll 1
    for (unsigned i = 0; i < K; i++) {
        make_row(&work, polys, KEPT_COLUMNS, pk + PK_RHO, i, unpack_secret, sk + SK_S(0),
                 POLY_BYTES(SECRET_BITS));
        add_and_round(pk, sk, i, &work.full, &polys[0]);
    }
}

int crypto_sign_keypair(uint8_t *pk, uint8_t *sk) {
    draw_secrets(pk, sk);
    derive_t(pk, sk);
    SIGBENCH_PUBLIC(pk, PUBLIC_KEY_BYTES);
    keccak_shake256(sk + SK_TR, TR_BYTES, pk, PUBLIC_KEY_BYTES);
    return 0;
}
