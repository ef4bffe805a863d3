/* Each row of w is made from the bytes of the key and the signature, and hashed at once. */
#include "verify.h"

#include <string.h>

#include "api.h"
#include "challenge.h"
#include "hash.h"
#include "high_bits.h"
#include "hint.h"
#include "keys.h"
#include "matrix.h"
#include "pack.h"
#include "products.h"

#define KEPT_COLUMNS AT_MOST(SPARE_POLYS, L)

/* Between rows, the room of the row's sum serves the later steps. */
typedef union {
    struct {
        workspace work;
        compact_poly polys[1 + KEPT_COLUMNS];
    };
    struct {
        poly w;
        union {
            multiplier products;
            high_bits w1;
            uint8_t digest[CHALLENGE_BYTES];
        };
    };
} verifier;

_Static_assert(sizeof(multiplier) <= sizeof(compact_poly), "the kept columns must stay whole");

OWN_FRAME static bool is_well_formed(const uint8_t *sig, size_t siglen) {
    poly z;
    if (siglen != SIGNATURE_BYTES || !hint_is_canonical(sig + SIGNATURE_HINT)) {
        return false;
    }
    for (unsigned j = 0; j < L; j++) {
        unpack_z(&z, sig + SIGNATURE_Z(j));
        if (poly_reaches(&z, GAMMA1 - BETA)) {
            return false;
        }
    }
    return true;
}

/* Lines 9 and 10, from (A z)_i to its packed high bits. */
OWN_FRAME static void finish_row(verifier *v, const uint8_t *sig, const uint8_t *pk, unsigned i) {
    set_factor(&v->products, pk + PK_T1(i), T1_BITS, 0, +1);
    for (unsigned first = 0; first < N; first += RUN) {
        int32_t ct1[RUN];
        multiply_run(ct1, &v->products, first);
        for (unsigned n = 0; n < RUN; n++) { /* c t1 2^d is below tau 2^23 < 2^29 */
            v->w.coeffs[first + n] = reduce(v->w.coeffs[first + n] - ct1[n] * (1 << D));
        }
    }
    apply_hint(&v->w, sig + SIGNATURE_HINT, i);
    split_high_bits(&v->w1, &v->w);
}

/* The sponge has absorbed mu. */
OWN_FRAME static int check_commitment(keccak_sponge *sponge, const uint8_t *sig,
                                      const uint8_t *pk) {
    verifier v;
#pragma GCC unroll 1
    for (unsigned i = 0; i < K; i++) {
        make_row(&v.work, v.polys, KEPT_COLUMNS, pk + PK_RHO, i, unpack_z, sig + SIGNATURE_Z(0),
                 POLY_BYTES(Z_BITS));
        set_challenge(&v.products, sig + SIGNATURE_CHALLENGE);
        finish_row(&v, sig, pk, i);
        keccak_absorb(sponge, v.w1.bytes, sizeof v.w1.bytes);
    }
    keccak_finish(sponge, KECCAK_SHAKE);
    keccak_squeeze(sponge, v.digest, sizeof v.digest);
    return memcmp(v.digest, sig + SIGNATURE_CHALLENGE, sizeof v.digest) == 0 ? 0 : -1;
}

static void start_commitment(keccak_sponge *sponge, const uint8_t mu[MU_BYTES]) {
    keccak_init(sponge, KECCAK_SHAKE256_RATE);
    keccak_absorb(sponge, mu, MU_BYTES);
}

void expand_verifying_key(verifying_key *key, const uint8_t pk[PUBLIC_KEY_BYTES]) {
    key->bytes = pk;
    keccak_shake256(key->tr, TR_BYTES, pk, PUBLIC_KEY_BYTES);
}

int verify_mu(const uint8_t *sig, size_t siglen, const uint8_t mu[MU_BYTES],
              const verifying_key *key) {
    keccak_sponge sponge;
    start_commitment(&sponge, mu);
    return is_well_formed(sig, siglen) ? check_commitment(&sponge, sig, key->bytes) : -1;
}

/* tr and mu leave the stack before the rows need it. */
OWN_FRAME static void start_from_message(keccak_sponge *sponge, const uint8_t *m, size_t mlen,
                                         const uint8_t *pk) {
    verifying_key key;
    uint8_t mu[MU_BYTES];
    expand_verifying_key(&key, pk);
    hash_message(mu, key.tr, m, mlen);
    start_commitment(sponge, mu);
}

int crypto_sign_verify(const uint8_t *sig, size_t siglen, const uint8_t *m, size_t mlen,
                       const uint8_t *pk) {
    keccak_sponge sponge;
    if (!is_well_formed(sig, siglen)) {
        return -1;
    }
    start_from_message(&sponge, m, mlen, pk);
    return check_commitment(&sponge, sig, pk);
}
