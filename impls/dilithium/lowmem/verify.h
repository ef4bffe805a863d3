/* Verification (FIPS 204, algorithm 8) from the key's own bytes. */
#ifndef DILITHIUM_VERIFY_H
#define DILITHIUM_VERIFY_H

#include <stddef.h>
#include <stdint.h>

#include "params.h"

typedef struct {
    const uint8_t *bytes;
    uint8_t tr[TR_BYTES];
} verifying_key;

void expand_verifying_key(verifying_key *key, const uint8_t pk[PUBLIC_KEY_BYTES]);

/* Returns 0 for a valid signature, otherwise -1. */
int verify_mu(const uint8_t *sig, size_t siglen, const uint8_t mu[MU_BYTES],
              const verifying_key *key);

#endif
