/* The verifier's use of a hint, straight from its encoding. */
#ifndef DILITHIUM_HINT_H
#define DILITHIUM_HINT_H

#include "inlining.h"
#include "poly.h"

/* Where the positions of row i's ones start in a hint; those of row i + 1 start where they end. */
static inline unsigned first_one(const uint8_t hint[HINT_BYTES], unsigned i) {
    return i == 0 ? 0 : hint[OMEGA + i - 1];
}

/* The refusals of algorithm 21. */
static inline bool hint_is_canonical(const uint8_t hint[HINT_BYTES]) {
    for (unsigned i = 0; i < K; i++) {
        const unsigned first = first_one(hint, i), end = first_one(hint, i + 1);
        if (end < first || end > OMEGA) {
            return false;
        }
        for (unsigned index = first + 1; index < end; index++) {
            if (hint[index] <= hint[index - 1]) {
                return false;
            }
        }
    }
    for (unsigned index = first_one(hint, K); index < OMEGA; index++) {
        if (hint[index] != 0) {
            return false;
        }
    }
    return true;
}

/* Moves the few hinted coefficients of row i to the middle of the range that the hint gives them.
 * Needs w in (-q, q) and a canonical hint. */
static inline void apply_hint(poly *w, const uint8_t hint[HINT_BYTES], unsigned i) {
    for (unsigned index = first_one(hint, i); index < first_one(hint, i + 1); index++) {
        int32_t *hinted = &w->coeffs[hint[index]];
        *hinted = use_hint(1, lift(*hinted)) * (2 * GAMMA2);
    }
}

#endif
