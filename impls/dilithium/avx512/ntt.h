/* A v through the number-theoretic transform (FIPS 204, sections 7.5 and 7.6). */
#ifndef DILITHIUM_NTT_H
#define DILITHIUM_NTT_H

#include "poly.h"

/* A transform, ready for 64-bit products with a polynomial of A as it was sampled: entries 16i + 2k
 * and 16i + 2k + 1 are in the lower halves of at[i].even[k] and at[i].odd[k]. */
typedef struct {
    struct {
        _Alignas(64) int64_t even[8], odd[8];
    } at[N / 16];
} spectrum;

/* Algorithm 41. Takes coefficients of at most 2^19 in size to (-35q, 35q). */
void transform(spectrum *a_hat, const poly *a);

/* One row of algorithm 48, then algorithm 42. Takes a row in [0, q) to w in (-3q/4, 3q/4). */
void multiply_row(poly *w, const poly row[L], const spectrum v_hat[L]);

#endif
