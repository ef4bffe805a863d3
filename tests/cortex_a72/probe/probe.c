#include <asm/hwcap.h>
#include <assert.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#include <unistd.h>

#include "api.h"
#include "keccak.h"
#include "sigbench.h"

int crypto_sign_keypair(uint8_t *pk, uint8_t *sk) {
    sigbench_random(sk, CRYPTO_SECRETKEYBYTES);
    memcpy(pk, sk, CRYPTO_PUBLICKEYBYTES);
    return 0;
}

int crypto_sign_signature(uint8_t *sig, size_t *siglen, const uint8_t *m, size_t mlen,
                          const uint8_t *sk) {
    keccak_sponge sponge;
    keccak_init(&sponge, KECCAK_SHAKE128_RATE);
    keccak_absorb(&sponge, sk, CRYPTO_SECRETKEYBYTES);
    keccak_absorb(&sponge, m, mlen);
    keccak_finish(&sponge, KECCAK_SHAKE);
    keccak_squeeze(&sponge, sig, *siglen = CRYPTO_BYTES);
    return 0;
}

int crypto_sign_verify(const uint8_t *sig, size_t siglen, const uint8_t *m, size_t mlen,
                       const uint8_t *pk) {
    uint8_t expected[CRYPTO_BYTES];
    size_t len;
    crypto_sign_signature(expected, &len, m, mlen, pk);
    return siglen != len || memcmp(sig, expected, len) != 0;
}

#define KERNEL(name)                                                                               \
    static int run_##name(void *state, sigbench_call *call);                                       \
    const sigbench_operation probe_##name = {0, NULL, run_##name};                                 \
    static int run_##name(__attribute__((unused)) void *state,                                     \
                          __attribute__((unused)) sigbench_call *call)

/* Stack, heap and static data, more than the cache holds, so that any shift among them shows. */
KERNEL(allocate) {
    enum { WORDS = 4000 };
    static volatile uint32_t fixed[WORDS];
    volatile uint32_t local[WORDS], *small = calloc(WORDS, 4), *large = malloc(1 << 20);
    assert(small != NULL && large != NULL); /* and __FILE__ shifts nothing */
    uint32_t position = getenv("ANYTHING") != NULL;
    for (int i = 0; i < 20000; i++) {
        position = position * 1664525 + 1013904223;
        uint32_t index = (position >> 8) % WORDS;
        local[index] = large[index] = fixed[index] + small[index];
    }
    (void)local;
    free((void *)small);
    free((void *)large);
    return 0;
}

/* Ten permutations, then a chain of 10,000 multiplications of 3 cycles. */
KERNEL(hash) {
    uint8_t out[10 * KECCAK_SHAKE128_RATE];
    uint32_t product = 3;
    keccak_shake128(out, sizeof out, call->message, call->message_len);
    for (int i = 0; i < 10000; i++) {
        __asm__ volatile("mul %w0, %w0, %w0" : "+r"(product) : : "memory");
    }
    return 0;
}

KERNEL(spin) {
    for (volatile int forever = 1; forever;) {
    }
    return 0;
}

KERNEL(crash) {
    return *(volatile int *)call->message_len;
}

KERNEL(abort) {
    abort();
}

/* Each call takes the next of four areas, and straddles their pages in the middle of a block. */
KERNEL(fresh_pages) {
    enum { AREA_BYTES = 1 << 16, PAGE_BYTES = 4096 };
    static _Alignas(AREA_BYTES) uint8_t areas[4][AREA_BYTES];
    static unsigned turn;
    uint8_t *area = areas[turn++ % 4];
    for (uint8_t *at = area + PAGE_BYTES - 16; at < area + AREA_BYTES - PAGE_BYTES;
         at += PAGE_BYTES) {
        __asm__ volatile("mul x9, x9, x9\n st4 {v0.4s-v3.4s}, [%0]\n ldr x9, [%0]"
                         :
                         : "r"(at)
                         : "x9", "memory");
    }
    return 0;
}

KERNEL(use_files) {
    uint64_t first = 0, second = 0;
    FILE *source = fopen("/dev/urandom", "rb");
    puts("a line from the probe");
    return source == NULL || fread(&first, sizeof first, 1, source) != 1 || fclose(source) != 0 ||
           getentropy(&second, sizeof second) != 0 || first == second;
}

KERNEL(aes) {
    __asm__ volatile(".inst 0x4e284820" ::: "v0"); /* aese v0.16b, v1.16b */
    return 0;
}

KERNEL(aes_if_present) {
    unsigned long features = getauxval(AT_HWCAP);
    return features & HWCAP_AES ? run_aes(state, call) : !(features & HWCAP_ASIMD);
}

KERNEL(dot_product) {
    __asm__ volatile(".inst 0x4e829420" ::: "v0"); /* sdot v0.4s, v1.16b, v2.16b */
    return 0;
}

KERNEL(system_call) {
    return getppid() < 0;
}

static void set_up(void) {
    run_allocate(NULL, NULL);
}

KERNEL(set_up_once) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    return pthread_once(&once, set_up);
}

static void *nothing(void *argument) {
    return argument;
}

KERNEL(thread) {
    pthread_t thread;
    return pthread_create(&thread, NULL, nothing, NULL) || pthread_join(thread, NULL);
}

static void *first_free_address(void) {
    void *volatile address = malloc(1 << 22);
    free(address);
    return address;
}

/* Each three bytes of the message allocate, resize or free one of 16 blocks. Fails if a block is
 * misaligned or loses its content, or if the heap is not whole again afterwards. */
KERNEL(churn_heap) {
    uint8_t *volatile blocks[16] = {0};
    size_t lengths[16] = {0};
    void *start = first_free_address();
    int wrong = 0;
    for (size_t at = 0; at + 3 <= call->message_len; at += 3) {
        const uint8_t *order = call->message + at;
        size_t slot = order[0] % 16, action = order[0] / 16 % 4, len = order[1] * 37u + 1;
        size_t alignment = action == 0 ? (size_t)16 << order[2] % 8 : 16, kept = 0;
        if (action == 1) {
            blocks[slot] = realloc(blocks[slot], len);
            kept = len < lengths[slot] ? len : lengths[slot];
        } else {
            for (size_t i = 0; i < lengths[slot]; i++) {
                wrong |= blocks[slot][i] != slot + 1;
            }
            free(blocks[slot]);
            blocks[slot] = action == 0   ? aligned_alloc(alignment, len)
                           : action == 2 ? calloc(len, 1)
                                         : NULL;
        }
        lengths[slot] = action == 3 ? 0 : len;
        wrong |= (uintptr_t)blocks[slot] % alignment != 0;
        for (size_t i = 0; i < lengths[slot]; i++) {
            wrong |= i < kept ? blocks[slot][i] != slot + 1 : action == 2 && blocks[slot][i] != 0;
            blocks[slot][i] = (uint8_t)(slot + 1);
        }
    }
    for (size_t slot = 0; slot < 16; slot++) {
        free(blocks[slot]);
    }
    return wrong || first_free_address() != start;
}
