/* Only the products: the transforms are those of ../m4/transforms.S. */
#include "ntt.h"

#include "inlining.h"

void poly_multiply_ntt(poly *product, const poly *a, const poly *b) {
    COEFFICIENT_LOOP
    for (unsigned i = 0; i < N; i++) {
        product->coeffs[i] = montgomery_reduce((int64_t)a->coeffs[i] * b->coeffs[i]);
    }
}

void poly_dot_ntt(poly *sum, const poly row[L], const poly v[L]) {
    poly_multiply_ntt(sum, &row[0], &v[0]);
    for (unsigned j = 1; j < L; j++) {
        poly term;
        poly_multiply_ntt(&term, &row[j], &v[j]);
        poly_add(sum, &term);
    }
}
