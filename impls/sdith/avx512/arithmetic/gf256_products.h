/* Products in GF(256) by GFNI, whose field is SDitH's. No table is looked up. */

typedef uint32_t sixteen __attribute__((vector_size(64)));

static inline coefficient coefficient_of(uint8_t element) {
    return element;
}

static inline void store_coefficients(coefficient out[PARTIES], column elements) {
    store_half(out, elements);
}

/* Four columns become a 32-bit element for each party; missing ones are zeros. */
SPECIALISED __m512i join_columns(const column in[], size_t count) {
    const sixteen parties = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    __m512i columns = _mm512_setzero_si512();
    memcpy(&columns, in, count * sizeof(column));
    return _mm512_permutexvar_epi8((__m512i)(parties * 0x01010101 + 0x30201000), columns);
}

SPECIALISED void add_products(__m512i sums[ROWS_AT_ONCE], const coefficient *matrix, size_t stride,
                              __m512i joined, size_t count) {
    UNROLLED
    for (size_t j = 0; j < ROWS_AT_ONCE; j++) {
        int32_t factors = 0;
        memcpy(&factors, &matrix[j * stride], count);
        sums[j] ^= _mm512_gf2p8mul_epi8(joined, _mm512_set1_epi32(factors));
    }
}

/* The sum of each party's four bytes. */
static inline column fold(__m512i sums) {
    typedef uint8_t narrowed __attribute__((vector_size(16)));
    const sixteen halved = (sixteen)sums ^ (sixteen)sums >> 16;
    return (column) __builtin_convertvector(halved ^ halved >> 8, narrowed);
}

/* One multiplication takes four columns of all parties. */
SPECIALISED void panel_product(column out[], size_t rows, const coefficient *matrix, size_t stride,
                               const column in[], size_t len) {
    const size_t whole = len / 4, left = len % 4;
    __m512i joined[MAX_PRODUCT_LEN / 4 + 1];
    for (size_t i = 0; i < whole; i++) {
        joined[i] = join_columns(&in[4 * i], 4);
    }
    joined[whole] = join_columns(&in[4 * whole], left);
    for (size_t first = 0; first < rows; first += ROWS_AT_ONCE, matrix += ROWS_AT_ONCE * stride) {
        __m512i sums[ROWS_AT_ONCE] = {{0}};
#pragma GCC unroll 2
        for (size_t i = 0; i < whole; i++) {
            add_products(sums, matrix + 4 * i, stride, joined[i], 4);
        }
        if (left > 0) {
            add_products(sums, matrix + 4 * whole, stride, joined[whole], left);
        }
        UNROLLED
        for (size_t j = 0; j < ROWS_AT_ONCE; j++) {
            out[first + j] = fold(sums[j]);
        }
    }
}

static inline __m256i multiplier_of(uint8_t factor) {
    return _mm256_set1_epi8((char)factor);
}

static inline __m256i add_multiple(__m256i sum, __m256i term, __m256i multiplier) {
    return sum ^ _mm256_gf2p8mul_epi8(term, multiplier);
}
