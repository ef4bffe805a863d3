/* Appends the accepted bytes of `count` words of each stream, from word `first` on, to its row. A
 * store reaches at most KEEPING_SLACK bytes further than all the candidates would. */
#include "sigbench.h"
#include "simd.h"

#define KEEPING_SLACK 56

SPECIALISED void keep_words(uint8_t *ends[BATCH], const batch_state *xof, size_t first,
                            size_t count) {
    UNROLLED
    for (size_t start = 0; start < count; start += 8) {
        const size_t words = SMALLER(8, count - start);
        __m512i lanes[8], streams[BATCH];
        UNROLLED
        for (size_t i = 0; i < 8; i++) {
            lanes[i] = i < words ? xof->lanes[first + start + i] : each_word(UINT64_MAX);
        }
        batch_transpose(streams, lanes);
        UNROLLED
        for (unsigned place = 0; place < BATCH; place++) {
            uint64_t accepted = _mm512_cmple_epu8_mask(streams[place], _mm512_set1_epi8((char)250));
            SIGBENCH_PUBLIC(&accepted, sizeof accepted); /* a sampler's decisions */
            store_words(ends[place], _mm512_maskz_compress_epi8(accepted, streams[place]));
            ends[place] += __builtin_popcountll(accepted);
        }
    }
}
