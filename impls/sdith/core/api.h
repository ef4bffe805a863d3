/* SDitH, hypercube variant, v1.0 and v1.1: the function behind the official known answers, which
 * is not quite the specification's. docs/implementations/sdith.md lists the differences. */
#ifndef SDITH_API_H
#define SDITH_API_H

#include <stddef.h>
#include <stdint.h>

#include "params.h"

#define CRYPTO_PUBLICKEYBYTES PUBLIC_KEY_BYTES
#define CRYPTO_SECRETKEYBYTES SECRET_KEY_BYTES
#define CRYPTO_BYTES SIGNATURE_BYTES

/* Each returns 0 for success, which in verification means a valid signature. No buffers overlap. */
int crypto_sign_keypair(uint8_t *pk, uint8_t *sk);
int crypto_sign_signature(uint8_t *sig, size_t *siglen, const uint8_t *m, size_t mlen,
                          const uint8_t *sk);
int crypto_sign_verify(const uint8_t *sig, size_t siglen, const uint8_t *m, size_t mlen,
                       const uint8_t *pk);

#endif
