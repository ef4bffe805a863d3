/* The Keccak states in which streams.c runs its streams. */
#ifndef DILITHIUM_SLOTS_H
#define DILITHIUM_SLOTS_H

#include <stdbool.h>

#include "keccak_x4.h"

#define SLOTS 4
typedef keccak_x4_state slot_states;

/* Copies each slot's whole state to its `out`, afterwards. */
static inline void permute_slots(slot_states *states, uint8_t *const out[SLOTS], bool is_wide) {
    (void)is_wide;
    keccak_x4_permute(states);
    keccak_x4_extract(out, states, 25);
}

#endif
