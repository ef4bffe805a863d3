/* crypto_sign_verify makes each row of w from the key's bytes and hashes it at once, so it keeps
 * neither A nor w. verify_mu serves callers that have expanded the key. */
#include "verify.h"

#include <string.h>

#include "api.h"
#include "hash.h"
#include "high_bits.h"
#include "hint.h"
#include "keys.h"
#include "matrix.h"
#include "ntt.h"
#include "pack.h"
#include "signature.h"

/* Returns false for a malformed signature, or one whose z is too large. */
static bool open_signature(poly z_hat[L], challenge *ch, const uint8_t *sig, size_t siglen) {
    if (siglen != SIGNATURE_BYTES || !hint_is_canonical(sig + SIGNATURE_HINT)) {
        return false;
    }
    for (unsigned j = 0; j < L; j++) {
        unpack_z(&z_hat[j], sig + SIGNATURE_Z(j));
        if (poly_reaches(&z_hat[j], GAMMA1 - BETA)) {
            return false;
        }
        poly_ntt(&z_hat[j]);
    }
    return unpack_challenge(ch, sig + SIGNATURE_CHALLENGE);
}

static void start_commitment(keccak_sponge *sponge, const uint8_t mu[MU_BYTES]) {
    keccak_init(sponge, KECCAK_SHAKE256_RATE);
    keccak_absorb(sponge, mu, MU_BYTES);
}

/* Kept out of line, so that w1 does not add to the stack while A is drawn. */
__attribute__((noinline)) static void absorb_row(keccak_sponge *sponge, poly *w,
                                                 const uint8_t hint[HINT_BYTES], unsigned i) {
    high_bits w1;
    apply_hint(w, hint, i);
    split_high_bits(&w1, w);
    keccak_absorb(sponge, w1.bytes, sizeof w1.bytes);
}

static int compare_commitment(keccak_sponge *sponge, const challenge *ch) {
    uint8_t seed[CHALLENGE_BYTES];
    keccak_finish(sponge, KECCAK_SHAKE);
    keccak_squeeze(sponge, seed, sizeof seed);
    return memcmp(seed, ch->seed, sizeof seed) == 0 ? 0 : -1;
}

void expand_verifying_key(verifying_key *key, const uint8_t pk[PUBLIC_KEY_BYTES]) {
    keccak_shake256(key->tr, TR_BYTES, pk, PUBLIC_KEY_BYTES);
    prepare_public_factors(&key->factors, pk);
    expand_matrix(&key->a, pk + PK_RHO);
}

int verify_mu(const uint8_t *sig, size_t siglen, const uint8_t mu[MU_BYTES],
              const verifying_key *key) {
    challenge ch;
    challenge_factor factor;
    keccak_sponge sponge;
    poly w[K];
    if (!open_signature(w, &ch, sig, siglen)) {
        return -1;
    }
    prepare_challenge(&factor, &ch.c);
    multiply_matrix_ntt(w, &key->a);
    start_commitment(&sponge, mu);
    for (unsigned i = 0; i < K; i++) {
        subtract_ct1(&w[i], &factor, &key->factors, i);
        absorb_row(&sponge, &w[i], sig + SIGNATURE_HINT, i);
    }
    return compare_commitment(&sponge, &ch);
}

int crypto_sign_verify(const uint8_t *sig, size_t siglen, const uint8_t *m, size_t mlen,
                       const uint8_t *pk) {
    challenge ch;
    keccak_sponge sponge;
    poly z_hat[L], w, scratch;
    uint8_t tr[TR_BYTES], mu[MU_BYTES];
    if (!open_signature(z_hat, &ch, sig, siglen)) {
        return -1;
    }
    poly *const c_hat = &ch.c;
    poly_ntt(c_hat);
    keccak_shake256(tr, TR_BYTES, pk, PUBLIC_KEY_BYTES);
    hash_message(mu, tr, m, mlen);
    start_commitment(&sponge, mu);
    for (unsigned i = 0; i < K; i++) {
        prepare_t1(&scratch, pk, i);
        poly_multiply_ntt(&w, c_hat, &scratch);
        add_row_product(&w, &scratch, pk + PK_RHO, i, z_hat);
        poly_inverse_ntt(&w);
        absorb_row(&sponge, &w, sig + SIGNATURE_HINT, i);
    }
    return compare_commitment(&sponge, &ch);
}
