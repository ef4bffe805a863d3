/* Appends the accepted bytes of `count` words of each stream, from word `first` on, to its row. A
 * store reaches at most KEEPING_SLACK bytes further than all the candidates would. */
#include "rejection.h"

#define KEEPING_SLACK 0

SPECIALISED void keep_words(uint8_t *ends[BATCH], const batch_state *xof, size_t first,
                            size_t count) {
    uint8_t accepted[XOF_BLOCK_WORDS][BATCH];
    for (size_t i = 0; i < count; i++) {
        const uint32_t bits = accepted_bytes(xof->lanes[first + i]);
        memcpy(accepted[i], &bits, sizeof bits);
    }
    for (unsigned place = 0; place < BATCH; place++) {
        uint8_t *end = ends[place];
        UNROLLED
        for (size_t i = 0; i < count; i++) {
            end = keep_accepted(end, &xof->word[first + i][place], accepted[i][place]);
        }
        ends[place] = end;
    }
}
