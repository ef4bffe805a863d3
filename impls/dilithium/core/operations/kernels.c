/* The products with the challenge by themselves (table 8 of Zheng et al.). Each kernel goes from c
 * as a polynomial to all the products as polynomials, and includes what the scheme must do each
 * time: the secret factors serve every attempt and are prepared beforehand, whereas t1 is unpacked
 * and prepared for one verification, within the measured time. The last kernel leaves that out. */
#include "keys.h"
#include "products.h"
#include "sample.h"
#include "sigbench.h"

typedef struct {
    poly c;
    poly products[L + K];
    secret_factors secret;
} kernel_state;

/* `prepare` may not read the message, so the challenge comes from the public key. */
static int prepare(void *memory, const sigbench_call *call) {
    kernel_state *state = memory;
    keccak_sponge sponge;
    keccak_init(&sponge, KECCAK_SHAKE256_RATE);
    keccak_absorb(&sponge, call->pk + PK_RHO, RHO_BYTES);
    sample_in_ball(&state->c, &sponge);
    prepare_secret_factors(&state->secret, call->sk);
    return 0;
}

static int run_cs(void *memory, sigbench_call *call) {
    kernel_state *state = memory;
    challenge_factor factor;
    (void)call;
    prepare_challenge(&factor, &state->c);
    for (unsigned i = 0; i < L + K; i++) {
        multiply_cs(&state->products[i], &factor, &state->secret, i);
    }
    return 0;
}

static int run_ct0(void *memory, sigbench_call *call) {
    kernel_state *state = memory;
    challenge_factor factor;
    (void)call;
    prepare_challenge(&factor, &state->c);
    for (unsigned i = 0; i < K; i++) {
        multiply_ct0(&state->products[i], &factor, &state->secret, i);
    }
    return 0;
}

static void make_all_ct1(kernel_state *state, const public_factors *key) {
    challenge_factor factor;
    prepare_challenge(&factor, &state->c);
    for (unsigned i = 0; i < K; i++) {
        multiply_ct1(&state->products[i], &factor, key, i);
    }
}

static int run_ct1(void *memory, sigbench_call *call) {
    public_factors key;
    prepare_public_factors(&key, call->pk);
    make_all_ct1(memory, &key);
    return 0;
}

/* `common` is first, so that one function gives every kernel's output. */
typedef struct {
    kernel_state common;
    public_factors key;
} prepared_t1_state;

static int set_up_prepared_ct1(void *memory, const sigbench_call *call) {
    prepared_t1_state *state = memory;
    prepare_public_factors(&state->key, call->pk);
    return prepare(&state->common, call);
}

static int run_prepared_ct1(void *memory, sigbench_call *call) {
    prepared_t1_state *state = memory;
    (void)call;
    make_all_ct1(&state->common, &state->key);
    return 0;
}

/* Variants may leave different representatives in (-q, q). Products that a kernel does not make
 * are still zero. */
void dilithium_products_output(const void *memory) {
    const kernel_state *state = memory;
    for (unsigned i = 0; i < L + K; i++) {
        for (unsigned j = 0; j < N; j++) {
            const int32_t coefficient = state->products[i].coeffs[j];
            const int32_t lifted = coefficient + (Q & (coefficient >> 31));
            sigbench_output(&lifted, sizeof lifted);
        }
    }
}

const sigbench_operation dilithium_mul_cs = {sizeof(kernel_state), prepare, run_cs};
const sigbench_operation dilithium_mul_ct0 = {sizeof(kernel_state), prepare, run_ct0};
const sigbench_operation dilithium_mul_ct1 = {sizeof(kernel_state), prepare, run_ct1};
const sigbench_operation dilithium_mul_ct1_prepared = {sizeof(prepared_t1_state),
                                                       set_up_prepared_ct1, run_prepared_ct1};
