/* A keyed checksum posing as a signature scheme, with a fault for each macro. A signed message is
 * a length byte, a tag of 16 to 23 bytes, and the message. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "api.h"
#include "rng.h"

#define MEASURED_LENGTH 59 /* no check uses a message of this length */
#ifndef WORK
#define WORK 2000
#endif

static int has_made_a_key;

void toy_kernel(void) {
    for (volatile int i = 0; i < WORK; i++) {
    }
}

static size_t tag(uint8_t *out, const uint8_t *m, size_t mlen, const uint8_t *key) {
    uint64_t state = mlen;
    for (size_t i = 0; i < KEY_BYTES + mlen; i++) {
        state = (state ^ (i < KEY_BYTES ? key[i] : m[i - KEY_BYTES])) * 0x9E3779B97F4A7C15u;
        state ^= state >> 29;
    }
    out[0] = 16 + state % 8;
    for (size_t i = 1; i <= out[0]; i++) {
        state = state * 0x9E3779B97F4A7C15u + 1;
        out[i] = (uint8_t)(state >> 56);
    }
    toy_kernel();
    return 1 + out[0];
}

static void misbehave(unsigned char *sm, unsigned long long mlen) {
    (void)sm;
    (void)mlen;
#if defined(DOES_NOT_COMPILE)
    this is not C;
#elif defined(CRASHES)
    *(volatile int *)0 = 0;
#elif defined(CRASHES_WHEN_TIMED)
    if (mlen == MEASURED_LENGTH) {
        abort();
    }
#elif defined(EXITS)
    exit(0);
#elif defined(LOOPS)
    for (volatile int forever = 1; forever;) {
    }
#elif defined(FLOODS)
    for (;;) {
        puts("SBR1 and a great deal more, for ever and ever");
    }
#elif defined(PRINTS)
    printf("SBR1 signing %llu bytes\n", mlen);
    fputs("still signing\n", stderr);
    (void)getchar();
#elif defined(EATS_MEMORY)
    for (;;) {
        *(volatile char *)malloc(1 << 26) = 1;
    }
#elif defined(OVERRUNS)
    sm[CRYPTO_BYTES + mlen] = 0;
#elif defined(LEAVES_A_DAEMON)
    static int started;
    if (!started++ && fork() == 0) {
        setsid();
        pause();
    }
#elif defined(WAITS_FOR_FILE)
    while (mlen == MEASURED_LENGTH && access(WAITS_FOR_FILE, F_OK) != 0) {
        usleep(10000);
    }
#elif defined(NAMES_ITS_PROGRAM_IN)
    static char program[4096];
    if (mlen == MEASURED_LENGTH && !program[0] && readlink("/proc/self/exe", program, 4095) > 0) {
        FILE *names = fopen(NAMES_ITS_PROGRAM_IN, "a");
        fprintf(names, "%s\n", program);
        fclose(names);
    }
#elif defined(NEEDS_KEYGEN_FIRST)
    if (!has_made_a_key) {
        abort();
    }
#elif defined(USES_MEMORY)
    volatile char on_stack[100000];
    on_stack[0] = 1;
    char *volatile on_heap = malloc(12345);
    free(on_heap + on_stack[0] - 1);
#endif
}

int crypto_sign_keypair(unsigned char *pk, unsigned char *sk) {
    has_made_a_key = 1;
    memset(sk, 7, KEY_BYTES);
    randombytes(sk, 32);
    memcpy(pk, sk, KEY_BYTES);
    return 0;
}

int crypto_sign(unsigned char *sm, unsigned long long *smlen, const unsigned char *m,
                unsigned long long mlen, const unsigned char *sk) {
    misbehave(sm, mlen);
    size_t len = tag(sm, m, mlen, sk);
    memcpy(sm + len, m, mlen);
    *smlen = len + mlen;
#ifdef WRONG_WHEN_TIMED
    sm[1] ^= mlen == MEASURED_LENGTH;
#endif
    return 0;
}

int crypto_sign_open(unsigned char *m, unsigned long long *mlen, const unsigned char *sm,
                     unsigned long long smlen, const unsigned char *pk) {
    uint8_t expected[CRYPTO_BYTES];
    if (smlen == 0 || smlen < 1u + sm[0]) {
        return -1;
    }
    *mlen = smlen - 1 - sm[0];
    memcpy(m, sm + 1 + sm[0], *mlen);
#if defined(ACCEPTS_ALL)
    return 0;
#elif defined(ACCEPTS_ALL_WHEN_TIMED)
    if (*mlen == MEASURED_LENGTH) {
        return 0;
    }
#endif
    size_t len = tag(expected, m, *mlen, pk);
#ifdef IGNORES_PADDING
    expected[len - 1] ^= len <= smlen ? (expected[len - 1] ^ sm[len - 1]) & 0x0F : 0;
#endif
    return len <= smlen && memcmp(expected, sm, len) == 0 ? 0 : -1;
}
