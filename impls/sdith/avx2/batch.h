/* Short hashes, a batch at a time, with h1 as a passenger.
 *
 * h1 is one long chain of permutations, and a permutation on its own costs about three times one
 * in a batch. So while h1 has input waiting it takes the last state, and the batch hashes one
 * message less. Messages and digests are arrays of vectors: word i of all states at index i. */
#ifndef SDITH_BATCH_H
#define SDITH_BATCH_H

#include "simd.h"
#include "tree.h"

#define PASSENGER (BATCH - 1)
#define DIGEST_WORDS (DIGEST_BYTES / 8)
#define SALT_WORDS (SALT_BYTES / 8)
#define HASH_BLOCK_BYTES (200 - 2 * DIGEST_BYTES)
#define HASH_BLOCK_WORDS (HASH_BLOCK_BYTES / 8)
#define LAST_PADDING_BIT (UINT64_C(1) << 63)

/* A message of a batch has at most two blocks, so h1 can be left with up to that much. */
#define BACKLOG_BYTES (2 * HASH_BLOCK_BYTES)

struct batch_hasher {
    batch_state with_passenger, without;
    size_t absorbed, queued; /* offsets in the queue; `absorbed` is at the start of a block */
    uint8_t queue[BACKLOG_BYTES + (LEAVES + BATCH) * DIGEST_BYTES];
};

typedef struct {
    const batch_vector *words; /* valid until the next batch */
    unsigned count;            /* only so many of the messages were hashed */
} batch_digests;

/* Takes over a hash that is absorbing, and hands it back with all that was queued absorbed. */
void passenger_board(batch_hasher *hasher, const keccak_sponge *hash);
void passenger_leave(batch_hasher *hasher, keccak_sponge *hash);

/* Room for LEAVES + BATCH digests at the end of the queue. Each counts once it is released. */
digest *passenger_reserve(batch_hasher *hasher);

static inline void passenger_release(batch_hasher *hasher, unsigned digests) {
    hasher->queued += digests * sizeof(digest);
}

/* `waiting` is h1's input, and is read only if `shared`. */
SPECIALISED void batch_absorb(batch_state *state, const batch_vector message[], unsigned words,
                              int shared, const uint8_t *waiting) {
    const unsigned blocks = DIVIDE_UP(words, HASH_BLOCK_WORDS);
    UNROLLED
    for (unsigned block = 0; block < blocks; block++) {
        UNROLLED
        for (unsigned i = 0; i < 25; i++) {
            const unsigned position = block * HASH_BLOCK_WORDS + i;
            const int in_rate = i < HASH_BLOCK_WORDS;
            batch_vector lane = block == 0 ? each_word(0) : state->lanes[i];
            if (in_rate && position < words) {
                lane ^= message[position];
            }
            if (block == blocks - 1 && i == HASH_BLOCK_WORDS - 1) {
                lane ^= each_word(LAST_PADDING_BIT);
            }
            if (shared) {
                const batch_vector input =
                    in_rate ? each_word_from(waiting + 8 * position) : each_word(0);
                lane = with_last_word(lane, state->lanes[i] ^ input);
            }
            state->lanes[i] = lane;
        }
        batch_permute(state);
    }
}

/* The last word of `message` holds SHA-3's suffix. */
SPECIALISED batch_digests batch_hash(batch_hasher *hasher, const batch_vector message[],
                                     unsigned words) {
    const size_t len = DIVIDE_UP(words, HASH_BLOCK_WORDS) * HASH_BLOCK_BYTES;
    if (hasher->queued - hasher->absorbed < len) {
        batch_absorb(&hasher->without, message, words, 0, NULL);
        return (batch_digests){hasher->without.lanes, BATCH};
    }
    batch_absorb(&hasher->with_passenger, message, words, 1, hasher->queue + hasher->absorbed);
    hasher->absorbed += len;
    return (batch_digests){hasher->with_passenger.lanes, BATCH - 1};
}

/* Writes head || body || SHA-3's suffix as words + 1 words. The head has 1 to 7 bytes. */
SPECIALISED void batch_append(batch_vector message[], batch_vector head, int head_bytes,
                              const batch_vector body[], unsigned words) {
    UNROLLED
    for (unsigned i = 0; i < words; i++) {
        message[i] = head | shift_left(body[i], 8 * head_bytes);
        head = shift_right(body[i], 64 - 8 * head_bytes);
    }
    message[words] = head | each_word((uint64_t)KECCAK_SHA3 << 8 * head_bytes);
}

/* The start of hash_start_at's messages: domain || salt || u16(repetition), which fills SALT_WORDS
 * words and three bytes more. */
typedef struct {
    uint64_t words[SALT_WORDS + 1];
} batch_prefix;

batch_prefix batch_prefix_of(hash_domain domain, repetition place);

/* Hashes prefix || u16(position) || body, for a body of at most DIGEST_WORDS. */
SPECIALISED batch_digests batch_hash_at(batch_hasher *hasher, const batch_prefix *prefix,
                                        batch_vector positions, const batch_vector body[],
                                        unsigned words) {
    batch_vector message[SALT_WORDS + DIGEST_WORDS + 1];
    UNROLLED
    for (unsigned i = 0; i < SALT_WORDS; i++) {
        message[i] = each_word(prefix->words[i]);
    }
    const batch_vector head = each_word(prefix->words[SALT_WORDS]) | shift_left(positions, 24);
    batch_append(message + SALT_WORDS, head, 5, body, words);
    return batch_hash(hasher, message, SALT_WORDS + words + 1);
}

#endif
