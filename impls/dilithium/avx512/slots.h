/* The Keccak states in which streams.c runs its streams. */
#ifndef DILITHIUM_SLOTS_H
#define DILITHIUM_SLOTS_H

#include <stdbool.h>
#include <string.h>

#include "keccak_x4.h"
#include "keccak_x8.h"
#include "vector.h"

#define SLOTS 8
typedef keccak_x8_state slot_states;

/* Copies each slot's whole state to its `out`, afterwards. Unless wide, only the first four's. */
static inline void permute_slots(slot_states *states, uint8_t *const out[SLOTS], bool is_wide) {
    if (is_wide) {
        keccak_x8_permute_from(states, states);
        for (unsigned i = 0; i < 24; i += 8) {
            __m512i rows[8];
            keccak_x8_transpose(rows, &states->lanes[i]);
            UNROLLED
            for (unsigned s = 0; s < 8; s++) {
                _mm512_storeu_si512(out[s] + 8 * i, rows[s]);
            }
        }
    } else {
        keccak_x8_permute_lower(states);
        for (unsigned i = 0; i < 24; i += 4) {
            __m256i rows[4] = {states->halves[i][0], states->halves[i + 1][0],
                               states->halves[i + 2][0], states->halves[i + 3][0]};
            keccak_x4_transpose(rows, rows);
            UNROLLED
            for (unsigned s = 0; s < 4; s++) {
                store_32(out[s] + 8 * i, rows[s]);
            }
        }
    }
    for (unsigned s = 0; s < (is_wide ? 8 : 4); s++) {
        memcpy(out[s] + 8 * 24, &states->word[24][s], 8);
    }
}

#endif
