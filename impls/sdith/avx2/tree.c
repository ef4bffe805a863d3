#include "tree.h"

#include "batch.h"

static void plant(seed_tree *tree, unsigned node, const seed value) {
    for (unsigned i = 0; i < SEED_WORDS; i++) {
        memcpy(&tree->words[i][node], value + 8 * i, 8);
    }
}

/* The slots that a batch may read before any has written them. */
static void clear_edges(seed_tree *tree) {
    for (unsigned i = 0; i < SEED_WORDS; i++) {
        memset(tree->words[i], 0, 2 * BATCH * sizeof(uint64_t));
        memset(tree->words[i] + 2 * LEAVES, 0, 2 * BATCH * sizeof(uint64_t));
    }
}

/* v1.0's known answers hash 2^δ + (j mod 4): the top bit of a node's number and its lowest two. */
static batch_vector hashed_numbers(unsigned first) {
    const batch_vector numbers = words_counting_from(first);
    if (SDITH_REVISION != 0) {
        return numbers;
    }
    batch_vector below_top = shift_right(numbers, 1);
    below_top |= shift_right(below_top, 1);
    below_top |= shift_right(below_top, 2);
    below_top |= shift_right(below_top, 4);
    return numbers & (~below_top | each_word(3));
}

/* Expands a batch of nodes from `first` on, across levels, and returns the next node to expand.
 * What it writes for nodes beyond those is overwritten later. */
static unsigned expand(seed_tree *tree, batch_hasher *hasher, const batch_prefix *prefix,
                       unsigned first) {
    batch_vector parents[SEED_WORDS];
    for (unsigned i = 0; i < SEED_WORDS; i++) {
        parents[i] = load_words(&tree->words[i][first]);
    }
    const batch_digests children =
        batch_hash_at(hasher, prefix, hashed_numbers(first), parents, SEED_WORDS);
    for (unsigned i = 0; i < SEED_WORDS; i++) {
        batch_vector in_order[2];
        batch_interleave(in_order, children.words[i], children.words[SEED_WORDS + i]);
        store_words(&tree->words[i][2 * first], in_order[0]);
        store_words(&tree->words[i][2 * first + BATCH], in_order[1]);
    }
    return first + SMALLER(children.count, first); /* nodes from 2 * first on were not yet known */
}

void tree_from_root(seed_tree *tree, batch_hasher *hasher, repetition place, const seed root) {
    const batch_prefix prefix = batch_prefix_of(HASH_TREE, place);
    tree->place = place;
    clear_edges(tree);
    plant(tree, 1, root);
    for (unsigned next = 1; next < LEAVES;) {
        next = expand(tree, hasher, &prefix, next);
    }
}

/* The hidden leaf's ancestors are expanded like the rest, and their known children put right. */
void tree_from_path(seed_tree *tree, batch_hasher *hasher, repetition place, const tree_path *path,
                    unsigned hidden) {
    const batch_prefix prefix = batch_prefix_of(HASH_TREE, place);
    unsigned next = 2;
    tree->place = place;
    clear_edges(tree);
    for (unsigned depth = 1; depth <= DIMENSIONS; depth++) {
        const unsigned ancestor = (LEAVES + hidden) >> (DIMENSIONS - depth);
        while (next <= ancestor / 2) {
            next = expand(tree, hasher, &prefix, next);
        }
        plant(tree, ancestor ^ 1, path->siblings[depth - 1]);
    }
    while (next < LEAVES) {
        next = expand(tree, hasher, &prefix, next);
    }
}

const uint8_t *tree_node(seed_tree *tree, unsigned depth, unsigned offset) {
    for (unsigned i = 0; i < SEED_WORDS; i++) {
        memcpy(tree->fetched + 8 * i, &tree->words[i][(1u << depth) + offset], 8);
    }
    return tree->fetched;
}
