/* Over GF(251) each stream is first rid of its rejected bytes. Shares are then summed as integers
 * of 16 bits, which hold 256 * 250, and only the nine sums are reduced. */
#include "shares.h"

#include "arithmetic.h"
#include "shares/keeping.h"

/* Enough candidates for all but about one share in a thousand, so the branch is predictable. */
#define PLANNED_WORDS ((sizeof(share) + sizeof(share) / 32 + 12) / 8)

typedef struct {
    batch_vector rows[BATCH][DIVIDE_UP(8 * PLANNED_WORDS + KEEPING_SLACK, sizeof(batch_vector))];
} drawn_shares;
_Static_assert(8 * PLANNED_WORDS >= sizeof(share) + 8, "a word past a share stays in its row");

/* Whether any share is short. Those that are whole are held at their ends. */
static int any_short(uint8_t *ends[BATCH], drawn_shares *drawn) {
    int found = 0;
    for (unsigned place = 0; place < BATCH; place++) {
        uint8_t *whole = (uint8_t *)drawn->rows[place] + sizeof(share);
        found |= ends[place] < whole;
        ends[place] = SMALLER(ends[place], whole);
    }
    return found;
}

/* `xof` holds the first block. */
static void draw_batch(drawn_shares *drawn, batch_state *xof) {
    uint8_t *ends[BATCH];
    for (unsigned place = 0; place < BATCH; place++) {
        ends[place] = (uint8_t *)drawn->rows[place];
    }
    size_t read = 0;
    for (; PLANNED_WORDS - read > XOF_BLOCK_WORDS; read += XOF_BLOCK_WORDS) {
        keep_words(ends, xof, 0, XOF_BLOCK_WORDS);
        batch_permute(xof);
    }
    keep_words(ends, xof, 0, (PLANNED_WORDS - 1) % XOF_BLOCK_WORDS + 1);
    for (read = PLANNED_WORDS; any_short(ends, drawn); read++) {
        if (read % XOF_BLOCK_WORDS == 0) {
            batch_permute(xof);
        }
        keep_words(ends, xof, read % XOF_BLOCK_WORDS, 1);
    }
}

typedef uint16_t shorts __attribute__((vector_size(sizeof(batch_vector))));

/* Sums of a vector of bytes, modulo 2^16. `pairs` adds neighbouring bytes as one integer, which
 * saves a mask for every term: the even bytes' sum is pairs - 256 odd. */
typedef struct {
    shorts pairs, odd;
} wide_sum;

static wide_sum widen(batch_vector bytes) {
    return (wide_sum){(shorts)bytes, (shorts)bytes >> 8};
}

static wide_sum wide_add(wide_sum a, wide_sum b) {
    return (wide_sum){a.pairs + b.pairs, a.odd + b.odd};
}

static wide_sum wide_subtract(wide_sum a, wide_sum b) {
    return (wide_sum){a.pairs - b.pairs, a.odd - b.odd};
}

static void wide_reduce(batch_vector *out, wide_sum sum) {
    const shorts even = sum.pairs - (sum.odd << 8);
    for (size_t at = 0; at < sizeof *out; at += VECTOR_BYTES) {
        store_vector((uint8_t *)out + at,
                     reduce_even_and_odd(load_vector((const uint8_t *)&even + at),
                                         load_vector((const uint8_t *)&sum.odd + at)));
    }
}

typedef struct {
    wide_sum total, low_sides[PLACE_BITS], marks[BATCH_BITS + 1];
} running_sums;

/* For each bit of a place: the sum of those with a 0 there, and then neighbours are joined. */
static void add_batch(running_sums sums[SHARE_VECTORS], const drawn_shares *drawn, unsigned batch) {
    const unsigned mark = mark_after(batch);
    for (size_t v = 0; v < SHARE_VECTORS; v++) {
        running_sums *sum = &sums[v];
        wide_sum parts[BATCH];
        UNROLLED
        for (unsigned place = 0; place < BATCH; place++) {
            parts[place] = widen(drawn->rows[place][v]);
        }
        UNROLLED
        for (unsigned bit = 0; bit < PLACE_BITS; bit++) {
            const unsigned pairs = BATCH / 2 >> bit;
            UNROLLED
            for (unsigned i = 0; i < pairs; i++) {
                sum->low_sides[bit] = wide_add(sum->low_sides[bit], parts[2 * i]);
                parts[i] = wide_add(parts[2 * i], parts[2 * i + 1]);
            }
        }
        sum->total = wide_add(sum->total, parts[0]);
        sum->marks[mark] = wide_add(sum->marks[mark], sum->total);
    }
}

static void collect(hypercube *cube, const running_sums sums[SHARE_VECTORS]) {
    batch_vector sides[DIMENSIONS + 1][SHARE_VECTORS];
    for (size_t v = 0; v < SHARE_VECTORS; v++) {
        wide_sum higher = widen(each_word(0));
        for (unsigned bit = 0; bit < PLACE_BITS; bit++) {
            wide_reduce(&sides[dimension_of(bit)][v], sums[v].low_sides[bit]);
        }
        wide_reduce(&sides[ALL_LEAVES][v], sums[v].total);
        for (unsigned bit = BATCH_BITS; bit-- > 0;) {
            wide_reduce(&sides[dimension_of(bit + PLACE_BITS)][v],
                        wide_subtract(sums[v].marks[bit], higher));
            higher = wide_add(higher, sums[v].marks[bit]);
        }
    }
    for (unsigned p = 0; p <= DIMENSIONS; p++) {
        memcpy(&cube->sums[p], sides[p], sizeof(share));
    }
}

static void leave_out(drawn_shares *drawn, unsigned batch, unsigned index) {
    if (index / BATCH == batch) {
        memset(drawn->rows[index % BATCH], 0, sizeof drawn->rows[0]);
    }
}

void shares_sum(hypercube *cube, const leaf_secrets *leaves, unsigned hidden) {
    batch_state padded, xof;
    drawn_shares drawn;
    running_sums sums[SHARE_VECTORS];
    memset(&drawn, 0, sizeof drawn);
    memset(sums, 0, sizeof sums);
    xof_batch_prepare(&padded);
    for (unsigned batch = 0; batch < BATCHES; batch++) {
        xof_batch_start(&xof, &padded, leaves, batch);
        draw_batch(&drawn, &xof);
        leave_out(&drawn, batch, hidden);
        leave_out(&drawn, batch, LAST_LEAF);
        add_batch(sums, &drawn, batch);
    }
    collect(cube, sums);
}
