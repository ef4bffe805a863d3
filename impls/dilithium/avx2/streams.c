#include "streams.h"

#include <string.h>

#include "pack.h"
#include "rejection.h"
#include "vector.h"

#define STATE_WORDS 25

void queue_init(stream_queue *queue) {
#pragma GCC unroll 25
    for (unsigned i = 0; i < STATE_WORDS; i++) {
        memset(queue->states.word[i], 0, sizeof queue->states.word[i]);
    }
    for (unsigned s = 0; s < SLOTS; s++) {
        queue->slots[s].kind = FREE;
    }
    queue->first_entry = queue->first_mask = queue->next = queue->end = 0;
}

void queue_secrets(stream_queue *queue, small_poly s[L + K], const uint8_t sigma[SIGMA_BYTES]) {
    queue->secrets = s;
    queue->sigma = sigma;
    queue->first_entry = queue->first_mask = queue->end = L + K;
}

void queue_matrix(stream_queue *queue, matrix *a, const uint8_t rho[RHO_BYTES]) {
    queue->a = a;
    queue->rho = rho;
    queue->first_mask = queue->end = queue->first_entry + K * L;
}

void queue_masks(stream_queue *queue, const uint8_t seed[MASK_SEED_BYTES], unsigned first_attempt) {
    queue->mask_seed = seed;
    queue->first_nonce = first_attempt * L;
    queue->next_mask = queue->first_mask;
    queue->end = queue->first_mask + MASKS_AHEAD;
}

/* Makes state s the padded input seed || nonce. */
INLINE void absorb_seed(slot_states *states, unsigned s, unsigned rate, const uint8_t *seed,
                        unsigned seed_bytes, unsigned nonce) {
#pragma GCC unroll 25
    for (unsigned i = 0; i < STATE_WORDS; i++) {
        uint64_t word = 0;
        if (i < seed_bytes / 8) {
            memcpy(&word, seed + 8 * i, 8);
        } else if (i == seed_bytes / 8) {
            word = (nonce & 0xFFFF) | KECCAK_SHAKE << 16;
        } else if (i == rate / 8 - 1) {
            word = (uint64_t)1 << 63;
        }
        states->word[i][s] = word;
    }
}

static void begin_next_stream(stream_queue *queue, unsigned s) {
    const unsigned position = queue->next++;
    if (position < queue->first_entry) {
        queue->slots[s] = (stream_slot){SECRET, position, 0, &queue->secrets[position]};
        absorb_seed(&queue->states, s, KECCAK_SHAKE256_RATE, queue->sigma, SIGMA_BYTES, position);
    } else if (position < queue->first_mask) {
        const unsigned entry = position - queue->first_entry, i = entry / L, j = entry % L;
        queue->slots[s] = (stream_slot){MATRIX, position, 0, &queue->a->rows[i][j]};
        absorb_seed(&queue->states, s, KECCAK_SHAKE128_RATE, queue->rho, RHO_BYTES, 256 * i + j);
    } else {
        queue->slots[s] =
            (stream_slot){MASK, position, 0, queue->mask_bytes[position % MASKS_AHEAD]};
        absorb_seed(&queue->states, s, KECCAK_SHAKE256_RATE, queue->mask_seed, MASK_SEED_BYTES,
                    queue->first_nonce + position - queue->first_mask);
    }
}

/* Returns whether the slot's polynomial is complete. */
INLINE bool take_block(stream_slot *slot, const uint8_t *block) {
    switch (slot->kind) {
    case SECRET:
        slot->progress = take_secret_block(slot->target, slot->progress, block);
        return slot->progress >= N;
    case MATRIX:
        slot->progress = take_uniform_block(slot->target, slot->progress, block);
        return slot->progress >= N;
    case MASK:
        return ++slot->progress == MASK_BLOCKS;
    default:
        return false;
    }
}

static bool may_begin(const stream_queue *queue, unsigned s, bool is_wide) {
    if (s < NARROW_SLOTS) {
        return queue->next < queue->end;
    }
    return queue->next + (is_wide ? 1 : WORTH_WIDENING) <= queue->first_mask;
}

/* One permutation of all slots. The guest, if there is one, gets the first that is free. */
static void advance(stream_queue *queue, keccak_state *guest) {
    _Alignas(32) uint8_t blocks[SLOTS][7 * 32];
    uint8_t *out[SLOTS];
    bool is_wide = false;
    for (unsigned s = 0; s < SLOTS; s++) {
        stream_slot *slot = &queue->slots[s];
        if (slot->kind == FREE && guest != NULL) {
#pragma GCC unroll 25
            for (unsigned i = 0; i < STATE_WORDS; i++) {
                queue->states.word[i][s] = guest->lanes[i];
            }
            out[s] = (uint8_t *)guest->lanes;
            guest = NULL;
            is_wide |= s >= NARROW_SLOTS;
            continue;
        }
        if (slot->kind == FREE && may_begin(queue, s, is_wide)) {
            begin_next_stream(queue, s);
        }
        is_wide |= s >= NARROW_SLOTS && slot->kind != FREE;
        out[s] = slot->kind == MASK
                     ? (uint8_t *)slot->target + slot->progress * KECCAK_SHAKE256_RATE
                     : blocks[s];
    }
    permute_slots(&queue->states, out, is_wide);
    UNROLLED
    for (unsigned s = 0; s < SLOTS; s++) {
        if (take_block(&queue->slots[s], blocks[s])) {
            queue->slots[s].kind = FREE;
        }
    }
}

static bool is_complete_below(const stream_queue *queue, unsigned position) {
    for (unsigned s = 0; s < SLOTS; s++) {
        if (queue->slots[s].kind != FREE && queue->slots[s].position < position) {
            return false;
        }
    }
    return queue->next >= position;
}

/* The last permutation completes a stream, and so leaves a slot free. */
static void complete_below(stream_queue *queue, unsigned position) {
    while (!is_complete_below(queue, position)) {
        advance(queue, NULL);
    }
}

void await_rows(stream_queue *queue, unsigned rows) {
    const unsigned wanted = queue->first_entry + rows * L;
    complete_below(queue, wanted < queue->first_mask ? wanted : queue->first_mask);
}

void await_mask(stream_queue *queue, poly y[L]) {
    complete_below(queue, queue->next_mask + L);
    for (unsigned j = 0; j < L; j++) {
        unpack_z(&y[j], queue->mask_bytes[queue->next_mask++ % MASKS_AHEAD]);
    }
    queue->end += L;
}

void permute_beside(stream_queue *queue, keccak_state *guest) {
    if (queue == NULL || is_complete_below(queue, queue->end)) {
        keccak_permute(guest);
    } else {
        advance(queue, guest);
    }
}
