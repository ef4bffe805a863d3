/* Signing (FIPS 204, algorithm 7) from the key's own bytes. Only w is kept whole: y is drawn twice
 * in an attempt, and A in every attempt. The signature's buffer is written as the attempt goes, but
 * only with its challenge, its hint, and coefficients of z that have passed their test. */
#ifndef DILITHIUM_SIGN_H
#define DILITHIUM_SIGN_H

#include "compact.h"
#include "products.h"

#define Z_GROUP_BYTES (GROUP(Z_BITS) * Z_BITS / 8) /* of y too */

typedef struct {
    const uint8_t *bytes;
    const uint8_t *tr;
} signing_key;

typedef struct {
    multiplier products;
    keccak_sponge mask_stream;
    uint8_t mask_bytes[Z_GROUP_BYTES];
} responder;

/* After the commitment, a coefficient of w is held as 2^W1_BITS w0 + w1. */
static inline int32_t joined(int32_t low, int32_t high) {
    return low * (1 << W1_BITS) + high;
}

static inline int32_t low_part(int32_t both) {
    return both >> W1_BITS;
}

static inline int32_t high_part(int32_t both) {
    return both & ((1 << W1_BITS) - 1);
}

_Static_assert(GAMMA2 << W1_BITS < 1 << 23, "both parts must fit a compact coefficient");

void expand_signing_key(signing_key *key, const uint8_t sk[SECRET_KEY_BYTES]);

/* Lines 16 to 33, for the challenge that `sig` starts with. Returns whether the attempt stands. */
bool respond(uint8_t sig[SIGNATURE_BYTES], responder *room, compact_poly w[K], const uint8_t *sk,
             const uint8_t seed[MASK_SEED_BYTES], unsigned attempt);

/* Lines 7 to 33. */
void sign_mu(uint8_t sig[SIGNATURE_BYTES], const uint8_t mu[MU_BYTES], const signing_key *key);

#endif
