/* What the harness offers to an implementation, and what a named operation looks like. */
#ifndef SIGBENCH_H
#define SIGBENCH_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The harness's only source of randomness. Known answers depend on how calls are split. */
void sigbench_random(uint8_t *out, size_t len);

/* Call once in each pass of a rejection loop, so that means can be weighted by attempts. */
extern uint32_t sigbench_attempts;
#define SIGBENCH_ATTEMPT() ((void)++sigbench_attempts)

/* Marks bytes derived from secrets as public. Only the constant-time check's build has code here.
 */
#ifdef SIGBENCH_CONSTANT_TIME_CHECK
void sigbench_classify(const void *data, size_t len);
void sigbench_declassify(const void *data, size_t len);
#define SIGBENCH_PUBLIC(data, len) sigbench_declassify((data), (len))
#else
#define SIGBENCH_PUBLIC(data, len) ((void)(data), (void)(len))
#endif

/* The buffers of one call, each aligned to 64 bytes. Signing writes signature and signature_len;
 * key generation writes pk and sk. A kernel gets a valid key pair and a message. */
typedef struct {
    uint8_t *pk;
    uint8_t *sk;
    const uint8_t *message;
    size_t message_len;
    uint8_t *signature;
    size_t signature_len;
    const uint8_t *context;
    size_t context_len;
    uint8_t *opened; /* where an API with attached signatures puts the message that it recovers */
    size_t opened_len;
} sigbench_call;

/* The driver owns `state`: state_bytes of zeros, aligned to 64 bytes, fresh for every call.
 * `prepare` (optional) is not measured and must not read the message; `run` is measured.
 * Both return 0 for success, which in verification means a valid signature. */
typedef struct {
    size_t state_bytes;
    int (*prepare)(void *state, const sigbench_call *call);
    int (*run)(void *state, sigbench_call *call);
} sigbench_operation;

/* For a kernel's `output` function, `void f(const void *state)`, which runs after the kernel and is
 * not measured: it passes each part of the result here, in a form that every variant shares. */
void sigbench_output(const void *data, size_t len);

#ifdef __cplusplus
}
#endif

#endif
