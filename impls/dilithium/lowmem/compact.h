/* Polynomials at three bytes a coefficient, and the one full-size polynomial that they share. */
#ifndef DILITHIUM_COMPACT_H
#define DILITHIUM_COMPACT_H

#include "keccak.h"
#include "poly.h"

/* RAM that an operation may take beyond its least. */
#ifndef DILITHIUM_SPARE_BYTES
#define DILITHIUM_SPARE_BYTES 0
#endif

#define COMPACT_BYTES (3 * N)
#define SPARE_POLYS (DILITHIUM_SPARE_BYTES / COMPACT_BYTES)
#define AT_MOST(count, limit) ((count) < (limit) ? (count) : (limit))
_Static_assert(DILITHIUM_SPARE_BYTES >= 0, "DILITHIUM_SPARE_BYTES must not be negative");

/* A function that is kept out of line gives its frame back before the next one needs the stack. */
#define OWN_FRAME __attribute__((noinline))

/* Coefficients in [-2^23, 2^23). */
typedef struct {
    uint8_t bytes[COMPACT_BYTES];
} compact_poly;

/* A polynomial is transformed at full size. Once compacted, it leaves room for a sponge. */
typedef union {
    poly full;
    struct {
        compact_poly compact;
        keccak_sponge sponge;
    };
} workspace;

static inline int32_t get_coefficient(const compact_poly *a, unsigned n) {
    uint16_t low;
    __builtin_memcpy(&low, a->bytes + 3 * n, sizeof low);
    return low + (int8_t)a->bytes[3 * n + 2] * (1 << 16);
}

static inline void set_coefficient(compact_poly *a, unsigned n, int32_t value) {
    const uint16_t low = (uint16_t)value;
    __builtin_memcpy(a->bytes + 3 * n, &low, sizeof low);
    a->bytes[3 * n + 2] = (uint8_t)(value >> 16);
}

#endif
