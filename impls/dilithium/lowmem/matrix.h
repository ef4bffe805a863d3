/* Products with A, which is drawn as it is used. */
#ifndef DILITHIUM_MATRIX_H
#define DILITHIUM_MATRIX_H

#include "compact.h"

/* Transforms work->full, in (-q, q), into `out`, which may be work->compact. */
void transform_compactly(compact_poly *out, workspace *work);

/* The inverse transform of a sum of products, in (-3q/4, 3q/4). */
void restore(poly *out, const compact_poly *sum);

/* Adds a v to the sum, in the NTT domain. */
void add_product(compact_poly *sum, const compact_poly *a, const compact_poly *v);

/* The same for an entry of A, drawn with the sponge. Unless `copy` is NULL, it gets the entry. */
void add_entry_product(compact_poly *sum, const compact_poly *v, compact_poly *copy,
                       keccak_sponge *sponge);

void open_entry(keccak_sponge *sponge, const uint8_t rho[RHO_BYTES], unsigned i, unsigned j);

typedef void unpacker(poly *a, const uint8_t *in);

/* Row i of A v, for a v that lies packed in a key or a signature. It is left in work->full, in
 * (-3q/4, 3q/4). polys[0] is for the sum. The first `kept` polynomials of v are transformed only
 * for row 0, and stay in the polys that follow; the others are transformed for every row. */
__attribute__((always_inline)) static inline void
make_row(workspace *work, compact_poly *polys, int kept, const uint8_t rho[RHO_BYTES], unsigned i,
         unpacker *unpack, const uint8_t *packed, unsigned packed_bytes) {
    compact_poly *const sum = &polys[0];
    __builtin_memset(sum, 0, sizeof *sum);
#pragma GCC unroll 1
    for (int j = 0; j < L; j++, packed += packed_bytes) {
        compact_poly *const v = j < kept ? &polys[1 + j] : &work->compact;
        if (j >= kept || i == 0) {
            unpack(&work->full, packed);
            transform_compactly(v, work);
        }
        open_entry(&work->sponge, rho, i, (unsigned)j);
        add_entry_product(sum, v, NULL, &work->sponge);
    }
    restore(&work->full, sum);
}

#endif
