/* Joins the algorithm that OpenSSL calls ALGORITHM to the driver, through EVP.
 *
 * OpenSSL imports a key from its bytes before it uses it. That is part of `sign` and `verify`,
 * which start from bytes, and is the preparation of `sign-cached` and `verify-cached`. */
#include <openssl/core_names.h>
#include <openssl/err.h>
#include <openssl/evp.h>

#include "adapter.h"

#ifdef HASH_BYTES /* SLH-DSA's n */
#define SEED_BYTES (3 * HASH_BYTES)
#define RANDOM_BYTES HASH_BYTES
#else
#define SEED_BYTES 32
#define RANDOM_BYTES 32
#endif

static EVP_SIGNATURE *algorithm;
static sigbench_sizes known;

static EVP_PKEY *key_from_seed(uint8_t seed[SEED_BYTES]) {
    OSSL_PARAM given[] = {OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_ML_DSA_SEED, seed, SEED_BYTES),
                          OSSL_PARAM_END}; /* SLH-DSA's parameter has the same name */
    EVP_PKEY *key = NULL;
    EVP_PKEY_CTX *context = EVP_PKEY_CTX_new_from_name(NULL, ALGORITHM, NULL);
    if (EVP_PKEY_keygen_init(context) == 1 && EVP_PKEY_CTX_set_params(context, given) == 1) {
        EVP_PKEY_generate(context, &key);
    }
    EVP_PKEY_CTX_free(context);
    return key;
}

const char *sigbench_adapter_start(sigbench_sizes *sizes) {
    uint8_t seed[SEED_BYTES] = {0};
    algorithm = EVP_SIGNATURE_fetch(NULL, ALGORITHM, NULL);
    EVP_PKEY *key = key_from_seed(seed);
    if (algorithm == NULL || key == NULL) {
        return "this OpenSSL has no " ALGORITHM "; it needs version 3.5 or later";
    }
    EVP_PKEY_get_raw_public_key(key, NULL, &known.pk_bytes);
    EVP_PKEY_get_raw_private_key(key, NULL, &known.sk_bytes);
    known.signature_bytes = (size_t)EVP_PKEY_get_size(key);
    EVP_PKEY_free(key);
    *sizes = known;
    return NULL;
}

static int run_keygen(void *state, sigbench_call *call) {
    (void)state;
    uint8_t seed[SEED_BYTES];
    sigbench_random(seed, sizeof seed);
    EVP_PKEY *key = key_from_seed(seed);
    size_t pk_bytes = known.pk_bytes, sk_bytes = known.sk_bytes;
    int is_done = key != NULL && EVP_PKEY_get_raw_public_key(key, call->pk, &pk_bytes) == 1 &&
                  EVP_PKEY_get_raw_private_key(key, call->sk, &sk_bytes) == 1;
    EVP_PKEY_free(key);
    return !is_done;
}

static EVP_PKEY *secret_key_of(const sigbench_call *call) {
    return EVP_PKEY_new_raw_private_key_ex(NULL, ALGORITHM, NULL, call->sk, known.sk_bytes);
}

static EVP_PKEY *public_key_of(const sigbench_call *call) {
    return EVP_PKEY_new_raw_public_key_ex(NULL, ALGORITHM, NULL, call->pk, known.pk_bytes);
}

static OSSL_PARAM context_of(const sigbench_call *call) {
    return OSSL_PARAM_construct_octet_string(OSSL_SIGNATURE_PARAM_CONTEXT_STRING,
                                             call->context_len ? (void *)call->context : "",
                                             call->context_len);
}

static int sign_with(EVP_PKEY *key, sigbench_call *call) {
    uint8_t randomness[RANDOM_BYTES];
    sigbench_random(randomness, sizeof randomness);
    OSSL_PARAM given[] = {
        context_of(call),
        OSSL_PARAM_octet_string(OSSL_SIGNATURE_PARAM_TEST_ENTROPY, randomness, sizeof randomness),
        OSSL_PARAM_END};
    call->signature_len = known.signature_bytes;
    EVP_PKEY_CTX *context = key ? EVP_PKEY_CTX_new_from_pkey(NULL, key, NULL) : NULL;
    int is_done = context != NULL && EVP_PKEY_sign_message_init(context, algorithm, given) == 1 &&
                  EVP_PKEY_sign(context, call->signature, &call->signature_len, call->message,
                                call->message_len) == 1;
    EVP_PKEY_CTX_free(context);
    return !is_done;
}

static int verify_with(EVP_PKEY *key, sigbench_call *call) {
    OSSL_PARAM given[] = {context_of(call), OSSL_PARAM_END};
    EVP_PKEY_CTX *context = key ? EVP_PKEY_CTX_new_from_pkey(NULL, key, NULL) : NULL;
    int is_valid = context != NULL &&
                   EVP_PKEY_verify_message_init(context, algorithm, given) == 1 &&
                   EVP_PKEY_verify(context, call->signature, call->signature_len, call->message,
                                   call->message_len) == 1;
    EVP_PKEY_CTX_free(context);
    if (!is_valid) {
        ERR_clear_error(); /* each refusal would stay in the thread's queue */
    }
    return !is_valid;
}

static int run_sign(void *state, sigbench_call *call) {
    (void)state;
    EVP_PKEY *key = secret_key_of(call);
    int result = sign_with(key, call);
    EVP_PKEY_free(key);
    return result;
}

static int run_verify(void *state, sigbench_call *call) {
    (void)state;
    EVP_PKEY *key = public_key_of(call);
    int result = verify_with(key, call);
    EVP_PKEY_free(key);
    return result;
}

/* Kept here and not in the driver's state, so that the next preparation can free it unmeasured. */
static EVP_PKEY *imported;

static int import_secret_key(void *state, const sigbench_call *call) {
    (void)state;
    EVP_PKEY_free(imported);
    imported = secret_key_of(call);
    return imported == NULL;
}

static int import_public_key(void *state, const sigbench_call *call) {
    (void)state;
    EVP_PKEY_free(imported);
    imported = public_key_of(call);
    return imported == NULL;
}

static int run_sign_cached(void *state, sigbench_call *call) {
    (void)state;
    return sign_with(imported, call);
}

static int run_verify_cached(void *state, sigbench_call *call) {
    (void)state;
    return verify_with(imported, call);
}

static const sigbench_operation keygen = {0, NULL, run_keygen};
static const sigbench_operation sign = {0, NULL, run_sign};
static const sigbench_operation verify = {0, NULL, run_verify};
const sigbench_operation sign_cached = {0, import_secret_key, run_sign_cached};
const sigbench_operation verify_cached = {0, import_public_key, run_verify_cached};

const sigbench_entry sigbench_operations[] = {
    {"keygen", &keygen},
    {"sign", &sign},
    {"verify", &verify},
    {"sign-cached", &sign_cached},
    {"verify-cached", &verify_cached},
    {"sign-context", &sign},
    {"verify-context", &verify},
    {NULL, NULL},
};
