/* Dilithium, round 2 (spring 2019). The names are explained in ml-dsa/revision.h. */
#ifndef DILITHIUM_REVISION_H
#define DILITHIUM_REVISION_H

#define D 14
#define MASK_MAX (GAMMA1 - 1)
#define SIGMA_BYTES 32
#define TR_BYTES 48
#define MU_BYTES 48
#define MASK_SEED_BYTES 48
#define CHALLENGE_BYTES (N / 8 + 8) /* c itself: where it is not zero, then its signs */
#define SECRET_STREAM_RATE KECCAK_SHAKE128_RATE

#define TESTS_R0_FIRST /* as this round's reference code does; later ones begin with z */

#define MESSAGE_PREFIX_BYTES 0
#define RND_BYTES 0 /* deterministic signing */

#endif
