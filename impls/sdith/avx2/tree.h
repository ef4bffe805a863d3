/* A repetition's tree of seeds, expanded at once and kept. Node (δ, j) has the number 2^δ + j, and
 * each word of a seed has an array of its own, so one load fetches that word of a batch. */
#ifndef SDITH_TREE_H
#define SDITH_TREE_H

#include "simd.h"
#include "symmetric.h"

#define SEED_WORDS (SEED_BYTES / 8)
typedef struct batch_hasher batch_hasher;

/* The last batch may reach beyond the last node. */
#define TREE_SLOTS (2 * LEAVES + 2 * BATCH)

typedef struct {
    uint64_t words[SEED_WORDS][TREE_SLOTS];
    repetition place;
    seed fetched;
} seed_tree;

/* The salt must outlive the tree. */
void tree_from_root(seed_tree *tree, batch_hasher *hasher, repetition place, const seed root);
void tree_from_path(seed_tree *tree, batch_hasher *hasher, repetition place, const tree_path *path,
                    unsigned hidden);

/* Valid until the next call. In a tree made from a path, the hidden leaf and its ancestors hold
 * meaningless values. */
const uint8_t *tree_node(seed_tree *tree, unsigned depth, unsigned offset);

#endif
