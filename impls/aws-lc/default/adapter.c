/* Joins AWS-LC's ML-DSA-SET to the driver. Its EVP interface draws its own randomness, so this
 * calls the functions just beneath, which take it as an argument. They return 1 for success. */
#include <string.h>

#include <openssl/crypto.h>

#include "adapter.h"
#include "crypto/fipsmodule/ml_dsa/ml_dsa.h"

#define JOINED(before, set, after) before##set##after
#define OF_SET(before, set, after) JOINED(before, set, after)
#define FUNCTION(name) OF_SET(ml_dsa_, SET, _##name)
#define BYTES(name) OF_SET(MLDSA, SET, _##name##_BYTES)

#define SEED_BYTES 32
#define MAX_CONTEXT_BYTES 255

const char *sigbench_adapter_start(sigbench_sizes *sizes) {
    CRYPTO_library_init(); /* finds the processor's features */
    sizes->pk_bytes = BYTES(PUBLIC_KEY);
    sizes->sk_bytes = BYTES(PRIVATE_KEY);
    sizes->signature_bytes = BYTES(SIGNATURE);
    return NULL;
}

static int run_keygen(void *state, sigbench_call *call) {
    (void)state;
    uint8_t seed[SEED_BYTES];
    sigbench_random(seed, sizeof seed);
    return FUNCTION(keypair_internal)(call->pk, call->sk, seed) != 1;
}

static int run_sign(void *state, sigbench_call *call) {
    (void)state;
    if (call->context_len > MAX_CONTEXT_BYTES) {
        return -1;
    }
    uint8_t prefix[2 + MAX_CONTEXT_BYTES] = {0, (uint8_t)call->context_len};
    if (call->context_len > 0) {
        memcpy(prefix + 2, call->context, call->context_len);
    }
    uint8_t randomness[SEED_BYTES];
    sigbench_random(randomness, sizeof randomness);
    return FUNCTION(sign_internal)(call->sk, call->signature, &call->signature_len, call->message,
                                   call->message_len, prefix, 2 + call->context_len,
                                   randomness) != 1;
}

static int run_verify(void *state, sigbench_call *call) {
    (void)state;
    return FUNCTION(verify)(call->pk, call->signature, call->signature_len, call->message,
                            call->message_len, call->context, call->context_len) != 1;
}

static const sigbench_operation keygen = {0, NULL, run_keygen};
static const sigbench_operation sign = {0, NULL, run_sign};
static const sigbench_operation verify = {0, NULL, run_verify};

const sigbench_entry sigbench_operations[] = {
    {"keygen", &keygen},         {"sign", &sign}, {"verify", &verify}, {"sign-context", &sign},
    {"verify-context", &verify}, {NULL, NULL},
};
