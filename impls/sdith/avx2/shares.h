/* Drawing the leaves' shares, a batch at once, and summing them; shares/ has a file for each field.
 *
 * The lowest bits of a leaf's index are its place in a batch, and the other bits number the
 * batch. As in hypercube.c, a side is made of runs, and a run's sum is the difference of two
 * running totals. So after each batch the total is added to just one mark, chosen by how many
 * trailing ones the batch's number has. Side 0 of bit b of that number is then mark b less all
 * higher marks, leaving out the last batch's. */
#ifndef SDITH_SHARES_H
#define SDITH_SHARES_H

#include "hypercube.h"
#include "leaves.h"

#define BATCH_BITS (DIMENSIONS - PLACE_BITS)
#define BATCHES (1u << BATCH_BITS)
#define XOF_BLOCK_WORDS ((SDITH_LEVEL == 1 ? KECCAK_SHAKE128_RATE : KECCAK_SHAKE256_RATE) / 8)
#define SHARE_VECTORS DIVIDE_UP(sizeof(share), sizeof(batch_vector))

/* Sets the cube to the sums over all leaves but the hidden one and the last. */
void shares_sum(hypercube *cube, const leaf_secrets *leaves, unsigned hidden);

static inline unsigned mark_after(unsigned batch) {
    return (unsigned)__builtin_ctz(batch + 1);
}

/* The dimension of a bit of a leaf's index. */
static inline unsigned dimension_of(unsigned bit) {
    return DIMENSIONS - 1 - bit;
}

/* A batch of XOFs that lack only their seeds. */
static inline void xof_batch_prepare(batch_state *padded) {
    memset(padded, 0, sizeof *padded);
    padded->lanes[SEED_WORDS] = each_word(KECCAK_SHAKE);
    padded->lanes[XOF_BLOCK_WORDS - 1] = each_word(LAST_PADDING_BIT);
}

/* Leaves the first block of each leaf's stream in `xof`. */
static inline void xof_batch_start(batch_state *xof, batch_state *padded,
                                   const leaf_secrets *leaves, unsigned batch) {
    for (unsigned i = 0; i < SEED_WORDS; i++) {
        padded->lanes[i] = load_words(&leaves->words[i][BATCH * batch]);
    }
    batch_permute_from(xof, padded);
}

#endif
