/* Over GF(256) a share is its stream, and addition is XOR. So shares are summed as they lie in the
 * batch's states, and only the sums are turned into bytes. */
#include "shares.h"

#define SHARE_WORDS DIVIDE_UP(sizeof(share), 8)

/* A sum for each place in a batch. */
typedef struct {
    batch_vector words[BATCH * SHARE_VECTORS];
} interleaved_sums;

typedef struct {
    interleaved_sums total, marks[BATCH_BITS + 1];
} running_sums;

static void add_batch(running_sums *sums, batch_state *xof, unsigned batch, unsigned hidden) {
    const batch_vector indices = words_counting_from(BATCH * batch);
    const batch_vector present = (indices != each_word(hidden)) & (indices != each_word(LAST_LEAF));
    batch_vector *restrict total = sums->total.words;
    batch_vector *restrict mark = sums->marks[mark_after(batch)].words;
    UNROLLED
    for (size_t start = 0; start < SHARE_WORDS; start += XOF_BLOCK_WORDS) {
        const size_t words = SMALLER(XOF_BLOCK_WORDS, SHARE_WORDS - start);
        if (start > 0) {
            batch_permute(xof);
        }
        UNROLLED
        for (size_t i = 0; i < words; i++) {
            total[start + i] ^= present & xof->lanes[i];
            mark[start + i] ^= total[start + i];
        }
    }
}

/* Vector v of the sum over those places that have none of the `bits`. */
SPECIALISED batch_vector sum_of_places(const interleaved_sums *sums, size_t v, unsigned bits) {
    batch_vector places[BATCH], sum = each_word(0);
    batch_transpose(places, &sums->words[BATCH * v]);
    UNROLLED
    for (unsigned place = 0; place < BATCH; place++) {
        sum ^= place & bits ? each_word(0) : places[place];
    }
    return sum;
}

static void collect(hypercube *cube, const running_sums *sums) {
    batch_vector sides[DIMENSIONS + 1][SHARE_VECTORS];
    for (size_t v = 0; v < SHARE_VECTORS; v++) {
        batch_vector side = each_word(0);
        UNROLLED
        for (unsigned bit = 0; bit < PLACE_BITS; bit++) {
            sides[dimension_of(bit)][v] = sum_of_places(&sums->total, v, 1u << bit);
        }
        sides[ALL_LEAVES][v] = sum_of_places(&sums->total, v, 0);
        for (unsigned bit = BATCH_BITS; bit-- > 0;) {
            side ^= sum_of_places(&sums->marks[bit], v, 0);
            sides[dimension_of(bit + PLACE_BITS)][v] = side;
        }
    }
    for (unsigned p = 0; p <= DIMENSIONS; p++) {
        memcpy(&cube->sums[p], sides[p], sizeof(share));
    }
}

void shares_sum(hypercube *cube, const leaf_secrets *leaves, unsigned hidden) {
    batch_state padded, xof;
    running_sums sums;
    memset(&sums, 0, sizeof sums);
    xof_batch_prepare(&padded);
    for (unsigned batch = 0; batch < BATCHES; batch++) {
        xof_batch_start(&xof, &padded, leaves, batch);
        add_batch(&sums, &xof, batch, hidden);
    }
    collect(cube, &sums);
}
