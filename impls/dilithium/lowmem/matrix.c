#include "matrix.h"

#include "bits.h"
#include "inlining.h"
#include "ntt.h"
#include "opaque.h"
#include "stream.h"

#define CANDIDATE_BYTES 3

/* As reduce(), with its bounds. */
static inline int32_t reduced(int32_t a, int32_t q) {
    return a - ((a + (1 << 22)) >> 23) * q;
}

void transform_compactly(compact_poly *out, workspace *work) {
    const int32_t q = opaque(Q);
    poly_ntt(&work->full);
    COEFFICIENT_LOOP
    for (unsigned n = 0; n < N; n++) { /* in place, the writes stay behind the reads */
        set_coefficient(out, n, reduced(work->full.coeffs[n], q));
    }
}

void restore(poly *out, const compact_poly *sum) {
    COEFFICIENT_LOOP
    for (unsigned n = 0; n < N; n++) {
        out->coeffs[n] = get_coefficient(sum, n);
    }
    poly_inverse_ntt(out);
}

/* The product carries a factor 2^-32, as in ntt.h. */
static inline void add_term(compact_poly *sum, unsigned n, int32_t a, const compact_poly *v,
                            int32_t q, int32_t minus_q_inverse) {
    int64_t product = (int64_t)a * get_coefficient(v, n);
    product += (int64_t)(int32_t)((uint32_t)product * (uint32_t)minus_q_inverse) * q;
    set_coefficient(sum, n, reduced(get_coefficient(sum, n) + (int32_t)(product >> 32), q));
}

void add_product(compact_poly *sum, const compact_poly *a, const compact_poly *v) {
    const int32_t q = opaque(Q), minus_q_inverse = opaque(-(int32_t)Q_INVERSE);
    COEFFICIENT_LOOP
    for (unsigned n = 0; n < N; n++) {
        add_term(sum, n, get_coefficient(a, n), v, q, minus_q_inverse);
    }
}

void open_entry(keccak_sponge *sponge, const uint8_t rho[RHO_BYTES], unsigned i, unsigned j) {
    open_matrix_stream(sponge, rho, 256 * i + j);
}

/* Algorithms 14 and 30 of FIPS 204 on one block, whose candidates are public. Returns how many
 * coefficients there are afterwards. */
OWN_FRAME static unsigned use_block(compact_poly *sum, const compact_poly *v, compact_poly *copy,
                                    const keccak_state *state, unsigned n) {
    const int32_t q = opaque(Q), minus_q_inverse = opaque(-(int32_t)Q_INVERSE);
    uint8_t block[KECCAK_SHAKE128_RATE + 1]; /* a candidate is read as a word */
    block[KECCAK_SHAKE128_RATE] = 0;
    keccak_extract_bytes(state, block, 0, KECCAK_SHAKE128_RATE);
    for (const uint8_t *in = block; in != block + KECCAK_SHAKE128_RATE && n < N;
         in += CANDIDATE_BYTES) {
        const int32_t a = (int32_t)(load_word(in) & ((1u << Q_BITS) - 1));
        if (__builtin_expect(a < q, 1)) {
            if (SPARE_POLYS > 0 && copy != NULL) {
                set_coefficient(copy, n, a);
            }
            add_term(sum, n++, a, v, q, minus_q_inverse);
        }
    }
    return n;
}

/* The block and the permutation's frame are never on the stack together. */
void add_entry_product(compact_poly *sum, const compact_poly *v, compact_poly *copy,
                       keccak_sponge *sponge) {
    for (unsigned n = 0; n < N; n = use_block(sum, v, copy, &sponge->state, n)) {
        keccak_permute(&sponge->state);
    }
}
