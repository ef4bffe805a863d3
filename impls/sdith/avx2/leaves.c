#include "leaves.h"

/* seed || ρ = Hash(03 || node || salt) */
static unsigned hash_nodes(leaf_secrets *leaves, batch_hasher *hasher, const seed_tree *tree,
                           unsigned first) {
    batch_vector body[SEED_WORDS + SALT_WORDS], message[SEED_WORDS + SALT_WORDS + 1];
    for (unsigned i = 0; i < SEED_WORDS; i++) {
        body[i] = load_words(&tree->words[i][LEAVES + first]);
    }
    for (unsigned i = 0; i < SALT_WORDS; i++) {
        body[SEED_WORDS + i] = each_word_from(tree->place.salt + 8 * i);
    }
    batch_append(message, each_word(HASH_TREE), 1, body, SEED_WORDS + SALT_WORDS);
    const batch_digests secrets = batch_hash(hasher, message, SEED_WORDS + SALT_WORDS + 1);
    for (unsigned i = 0; i < LEAF_WORDS; i++) {
        store_words(&leaves->words[i][first], secrets.words[i]);
    }
    return secrets.count;
}

void leaves_derive(leaf_secrets *leaves, batch_hasher *hasher, const seed_tree *tree) {
    if (SDITH_REVISION == 0) {
        for (unsigned first = 0; first < LEAVES;) {
            first += hash_nodes(leaves, hasher, tree, first);
        }
    } else {
        for (unsigned i = 0; i < SEED_WORDS; i++) {
            memcpy(leaves->words[i], &tree->words[i][LEAVES], LEAVES * sizeof(uint64_t));
        }
    }
    leaves->last = (leaf){.place = tree->place, .index = LAST_LEAF};
    for (unsigned i = 0; i < LEAF_WORDS; i++) {
        memcpy((uint8_t *)&leaves->last.secrets + 8 * i, &leaves->words[i][LAST_LEAF], 8);
        store_words(&leaves->words[i][LEAVES], each_word(0));
    }
}

static void store_digests(digest out[BATCH], const batch_vector words[DIGEST_WORDS]) {
    for (unsigned i = 0; i < DIGEST_WORDS; i += 2) {
        batch_vector pairs[2];
        batch_interleave(pairs, words[i], words[i + 1]);
        UNROLLED
        for (unsigned place = 0; place < BATCH; place++) {
            memcpy(out[place] + 8 * i, (const uint8_t *)pairs + 16 * place, 16);
        }
    }
}

const uint8_t *leaves_commit(batch_hasher *hasher, const leaf_secrets *leaves, const auxiliary *aux,
                             unsigned hidden, const uint8_t *hidden_commitment) {
    const batch_prefix prefix = batch_prefix_of(HASH_COMMITMENT, leaves->last.place);
    digest *commitments = passenger_reserve(hasher);
    for (unsigned first = 0; first < LAST_LEAF;) {
        batch_vector body[LEAF_WORDS];
        for (unsigned i = 0; i < LEAF_WORDS; i++) {
            body[i] =
                load_words(&leaves->words[(SEED_WORDS + i) % LEAF_WORDS][first]); /* ρ first */
        }
        const batch_digests made =
            batch_hash_at(hasher, &prefix, words_counting_from(first), body, LEAF_WORDS);
        const unsigned count = SMALLER(made.count, LAST_LEAF - first);
        store_digests(commitments + first, made.words);
        if (hidden - first < count) {
            memcpy(commitments[hidden], hidden_commitment, DIGEST_BYTES);
        }
        passenger_release(hasher, count);
        first += count;
    }
    if (hidden == LAST_LEAF) {
        memcpy(commitments[LAST_LEAF], hidden_commitment, DIGEST_BYTES);
    } else {
        leaf_commit(commitments[LAST_LEAF], &leaves->last, aux);
    }
    passenger_release(hasher, 1);
    return (const uint8_t *)commitments;
}
