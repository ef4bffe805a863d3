#include "batch.h"

batch_prefix batch_prefix_of(hash_domain domain, repetition place) {
    batch_prefix prefix = {{0}};
    uint8_t *bytes = (uint8_t *)prefix.words;
    bytes[0] = (uint8_t)domain;
    memcpy(bytes + 1, place.salt, SALT_BYTES);
    bytes[1 + SALT_BYTES] = (uint8_t)place.index;
    bytes[2 + SALT_BYTES] = (uint8_t)(place.index >> 8);
    return prefix;
}

void passenger_board(batch_hasher *hasher, const keccak_sponge *hash) {
    uint64_t words[25];
    keccak_extract_bytes(&hash->state, (uint8_t *)words, 0, sizeof words);
    for (unsigned i = 0; i < 25; i++) {
        hasher->with_passenger.lanes[i] = each_word(words[i]);
    }
    /* The state already holds the start of this block, so zeros stand for it in the queue. */
    memset(hasher->queue, 0, hash->position);
    hasher->absorbed = 0;
    hasher->queued = hash->position;
}

void passenger_leave(batch_hasher *hasher, keccak_sponge *hash) {
    uint64_t words[25];
    for (unsigned i = 0; i < 25; i++) {
        words[i] = hasher->with_passenger.word[i][PASSENGER];
    }
    keccak_init(hash, HASH_BLOCK_BYTES);
    keccak_xor_bytes(&hash->state, (const uint8_t *)words, 0, sizeof words);
    hash_absorb(hash, hasher->queue + hasher->absorbed, hasher->queued - hasher->absorbed);
}

digest *passenger_reserve(batch_hasher *hasher) {
    /* Where a repetition has fewer batches than h1 has blocks, h1 catches up alone. */
    if (hasher->queued - hasher->absorbed > BACKLOG_BYTES) {
        keccak_sponge hash;
        passenger_leave(hasher, &hash);
        passenger_board(hasher, &hash);
    }
    hasher->queued -= hasher->absorbed;
    memmove(hasher->queue, hasher->queue + hasher->absorbed, hasher->queued);
    hasher->absorbed = 0;
    return (digest *)(hasher->queue + hasher->queued);
}
