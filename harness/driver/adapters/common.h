/* What every crypto_sign dialect shares: sizes from macros, and crypto_sign_keypair. */
#include "../adapter.h"

#ifdef SIGBENCH_CONVENTION_CHECK
#include "../convention/guard.h"
#define SIGBENCH_UNSET_LENGTH sigbench_unset_length
#else
#define SIGBENCH_UNSET_LENGTH 0
#endif

#ifdef SIGBENCH_GUARD_API
#define SIGBENCH_API(name) SIGBENCH_THROUGH(sigbench_guard_api, SIGBENCH_NAME(name))
#else
#define SIGBENCH_API(name) SIGBENCH_NAME(name)
#endif

/* The names without a context may be macros around those with one, and then have no address. */
#ifdef SIGBENCH_PLAIN_NAMES_ARE_MACROS
#define SIGBENCH_PLAIN_API(name) SIGBENCH_NAME(name)
#else
#define SIGBENCH_PLAIN_API(name) SIGBENCH_API(name)
#endif

#define SIGBENCH_OPERATION(name, expression)                                                       \
    static int name##_run(void *state, sigbench_call *call) {                                      \
        (void)state;                                                                               \
        return expression;                                                                         \
    }                                                                                              \
    static const sigbench_operation name = {0, NULL, name##_run}

#ifdef SIGBENCH_UNDECLARED /* the header has only the sizes */
int SIGBENCH_NAME(crypto_sign_keypair)(uint8_t *pk, uint8_t *sk);
#endif

SIGBENCH_OPERATION(sigbench_keygen, SIGBENCH_API(crypto_sign_keypair)(call->pk, call->sk));

const char *sigbench_adapter_start(sigbench_sizes *sizes) {
    sizes->pk_bytes = SIGBENCH_NAME(CRYPTO_PUBLICKEYBYTES);
    sizes->sk_bytes = SIGBENCH_NAME(CRYPTO_SECRETKEYBYTES);
    sizes->signature_bytes = SIGBENCH_NAME(CRYPTO_BYTES);
    sizes->attached = SIGBENCH_ATTACHED;
    return NULL;
}
