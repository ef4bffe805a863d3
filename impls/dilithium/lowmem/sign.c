#include "sign.h"

#include <string.h>

#include "api.h"
#include "challenge.h"
#include "hash.h"
#include "inlining.h"
#include "keys.h"
#include "matrix.h"
#include "sigbench.h"
#include "stream.h"

#define KEPT_ENTRIES AT_MOST(SPARE_POLYS, (K * L))

typedef struct {
    union {
        workspace work;
        responder responding;
    };
    compact_poly polys[K + KEPT_ENTRIES]; /* w, then the entries of A that there is room for */
} signer;

void expand_signing_key(signing_key *key, const uint8_t sk[SECRET_KEY_BYTES]) {
    SIGBENCH_PUBLIC(sk + SK_RHO, RHO_BYTES);
    SIGBENCH_PUBLIC(sk + SK_TR, TR_BYTES);
    key->bytes = sk;
    key->tr = sk + SK_TR;
}

/* In place, from the last group to the first. */
OWN_FRAME static void unpack_mask(workspace *work) {
    for (unsigned group = N / GROUP(Z_BITS); group-- > 0;) {
        uint8_t bytes[Z_GROUP_BYTES];
        __builtin_memcpy(bytes, work->compact.bytes + group * sizeof bytes, sizeof bytes);
#pragma GCC unroll 16
        for (unsigned j = 0; j < GROUP(Z_BITS); j++) {
            work->full.coeffs[group * GROUP(Z_BITS) + j] =
                MASK_MAX - (int32_t)get_bits(bytes, j, Z_BITS);
        }
    }
}

/* Lines 11 and 12, a column at a time, up to the inverse transform. */
OWN_FRAME static void multiply_mask(signer *s, const uint8_t rho[RHO_BYTES],
                                    const uint8_t seed[MASK_SEED_BYTES], unsigned attempt) {
    workspace *const work = &s->work;
    memset(s->polys, 0, K * sizeof *s->polys);
#pragma GCC unroll 1
    for (unsigned j = 0; j < L; j++) {
        open_mask_stream(&work->sponge, seed, attempt * L + j);
        read_stream(&work->sponge, work->compact.bytes, POLY_BYTES(Z_BITS));
        unpack_mask(work);
        transform_compactly(&work->compact, work);
#pragma GCC unroll 1
        for (unsigned i = 0; i < K; i++) {
            const int entry = (int)(j * K + i);
            compact_poly *const kept = entry < KEPT_ENTRIES ? &s->polys[K + entry] : NULL;
            if (kept != NULL && attempt > 0) {
                add_product(&s->polys[i], kept, &work->compact);
            } else {
                open_entry(&work->sponge, rho, i, j);
                add_entry_product(&s->polys[i], &work->compact, kept, &work->sponge);
            }
        }
    }
}

/* The rest of line 12, and line 13. */
OWN_FRAME static void decompose_row(compact_poly *w, poly *full) {
    restore(full, w);
    for (unsigned n = 0; n < N; n++) {
        int32_t low;
        const int32_t high = decompose(&low, lift(full->coeffs[n]));
        set_coefficient(w, n, joined(low, high));
    }
}

OWN_FRAME static void pack_high_parts(uint8_t *out, const compact_poly *w) {
#pragma GCC unroll 1
    for (unsigned n = 0; n < N; n += GROUP(W1_BITS), out += GROUP(W1_BITS) * W1_BITS / 8) {
        uint32_t pending = 0;
#pragma GCC unroll 16
        for (unsigned j = 0; j < GROUP(W1_BITS); j++) {
            put_bits(out, &pending, j, W1_BITS, (uint32_t)high_part(get_coefficient(w, n + j)));
        }
    }
}

/* Lines 13 to 15. */
OWN_FRAME static void hash_commitment(uint8_t seed[CHALLENGE_BYTES], signer *s,
                                      const uint8_t mu[MU_BYTES]) {
    workspace *const work = &s->work;
    for (unsigned i = 0; i < K; i++) {
        decompose_row(&s->polys[i], &work->full);
    }
    keccak_init(&work->sponge, KECCAK_SHAKE256_RATE);
    keccak_absorb(&work->sponge, mu, MU_BYTES);
    for (unsigned i = 0; i < K; i++) {
        pack_high_parts(work->compact.bytes, &s->polys[i]);
        keccak_absorb(&work->sponge, work->compact.bytes, POLY_BYTES(W1_BITS));
    }
    keccak_finish(&work->sponge, KECCAK_SHAKE);
    keccak_squeeze(&work->sponge, seed, CHALLENGE_BYTES);
}

OWN_FRAME static void make_attempts(uint8_t sig[SIGNATURE_BYTES], const uint8_t mu[MU_BYTES],
                                    const uint8_t *sk, const uint8_t seed[MASK_SEED_BYTES]) {
    signer s;
    unsigned attempt = 0;
    do {
        SIGBENCH_ATTEMPT();
        multiply_mask(&s, sk + SK_RHO, seed, attempt);
        hash_commitment(sig + SIGNATURE_CHALLENGE, &s, mu);
    } while (!respond(sig, &s.responding, s.polys, sk, seed, attempt++));
}

void sign_mu(uint8_t sig[SIGNATURE_BYTES], const uint8_t mu[MU_BYTES], const signing_key *key) {
    uint8_t seed[MASK_SEED_BYTES];
    derive_mask_seed(seed, key->bytes + SK_KEY, mu);
    make_attempts(sig, mu, key->bytes, seed);
    SIGBENCH_PUBLIC(sig, SIGNATURE_BYTES);
}

int crypto_sign_signature(uint8_t *sig, size_t *siglen, const uint8_t *m, size_t mlen,
                          const uint8_t *sk) {
    signing_key key;
    uint8_t mu[MU_BYTES];
    expand_signing_key(&key, sk);
    hash_message(mu, key.tr, m, mlen);
    sign_mu(sig, mu, &key);
    *siglen = SIGNATURE_BYTES;
    return 0;
}
