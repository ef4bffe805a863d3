/* NIST and SUPERCOP: crypto_sign and crypto_sign_open, with unsigned long long lengths. */
#define SIGBENCH_ATTACHED 1
#include "common.h"

#ifdef SIGBENCH_SIZE_T_LENGTHS
typedef size_t sigbench_length;
#else
typedef unsigned long long sigbench_length;
#endif

#ifdef SIGBENCH_UNDECLARED
int SIGBENCH_NAME(crypto_sign)(uint8_t *sm, sigbench_length *smlen, const uint8_t *m,
                               sigbench_length mlen, const uint8_t *sk);
int SIGBENCH_NAME(crypto_sign_open)(uint8_t *m, sigbench_length *mlen, const uint8_t *sm,
                                    sigbench_length smlen, const uint8_t *pk);
#endif

static int sigbench_sign_message(sigbench_call *call) {
    sigbench_length len = SIGBENCH_UNSET_LENGTH;
    int result = SIGBENCH_PLAIN_API(crypto_sign)(call->signature, &len, call->message,
                                                 call->message_len, call->sk);
    call->signature_len = (size_t)len;
    return result;
}

static int sigbench_open_message(sigbench_call *call) {
    sigbench_length len = SIGBENCH_UNSET_LENGTH;
    int result = SIGBENCH_PLAIN_API(crypto_sign_open)(call->opened, &len, call->signature,
                                                      call->signature_len, call->pk);
    call->opened_len = (size_t)len;
    return result;
}

SIGBENCH_OPERATION(sigbench_sign, sigbench_sign_message(call));
SIGBENCH_OPERATION(sigbench_verify, sigbench_open_message(call));

#define SIGBENCH_DIALECT_OPERATIONS                                                                \
    {"keygen", &sigbench_keygen}, {"sign", &sigbench_sign}, {"verify", &sigbench_verify},
