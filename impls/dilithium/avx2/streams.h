/* One four-way Keccak for everything that an operation hashes.
 *
 * The streams that the operation needs form a queue: s1 and s2, then A by rows, then the masks of
 * all attempts. A free slot takes the next stream, and keeps it until its polynomial is
 * complete. A serial hash borrows one slot for each permutation, so that it advances three streams
 * as well. Between calls, at least one slot is free. */
#ifndef DILITHIUM_STREAMS_H
#define DILITHIUM_STREAMS_H

#include "expand.h"
#include "guest.h"
#include "slots.h"

/* Any further slots make the permutation wide, and dearer. They take only secrets and entries of
 * A, and only if enough of those are waiting to be worth it. */
#define NARROW_SLOTS 4
#define WORTH_WIDENING 3

/* Masks are made at most this far ahead: the next attempt's, and enough to keep three slots busy.
 */
#define MASKS_AHEAD (L + 3)
#define MASK_BLOCKS ((POLY_BYTES(Z_BITS) + KECCAK_SHAKE256_RATE - 1) / KECCAK_SHAKE256_RATE)

typedef struct {
    enum { FREE, SECRET, MATRIX, MASK } kind;
    unsigned position; /* in the queue */
    unsigned progress; /* coefficients or, of a mask, blocks */
    void *target;
} stream_slot;

struct stream_queue {
    slot_states states;
    /* A mask's blocks follow each other, and the last comes with the rest of its state. */
    uint8_t mask_bytes[MASKS_AHEAD]
                      [(MASK_BLOCKS - 1) * KECCAK_SHAKE256_RATE + sizeof(keccak_state)];
    stream_slot slots[SLOTS];

    /* Positions in the queue. Those below `next` have begun, and those below `end` may. */
    unsigned first_entry, first_mask, next_mask, next, end;

    const uint8_t *sigma, *rho, *mask_seed;
    small_poly *secrets;
    matrix *a;
    unsigned first_nonce;
};

/* Call these in this order, and leave out those not needed. Seeds must outlive the queue. */
void queue_init(stream_queue *queue);
void queue_secrets(stream_queue *queue, small_poly s[L + K], const uint8_t sigma[SIGMA_BYTES]);
void queue_matrix(stream_queue *queue, matrix *a, const uint8_t rho[RHO_BYTES]);
void queue_masks(stream_queue *queue, const uint8_t seed[MASK_SEED_BYTES], unsigned first_attempt);

/* Completes the secrets, and that many rows of A, as far as they were queued. */
void await_rows(stream_queue *queue, unsigned rows);

/* Completes all that precedes the next attempt's mask, and gives that mask. */
void await_mask(stream_queue *queue, poly y[L]);

#endif
