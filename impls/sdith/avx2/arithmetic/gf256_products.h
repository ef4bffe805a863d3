/* Products in GF(256): two look-ups by byte shuffle, one for each nibble. Secret nibbles select
 * bytes of a register, never of memory. */

/* The index of the element's first word in nibble_products. */
static inline coefficient coefficient_of(uint8_t element) {
    return (coefficient)(element << 2);
}

static inline void store_coefficients(coefficient out[PARTIES], column elements) {
    store_vector(out, _mm256_slli_epi16(_mm256_cvtepu8_epi16(elements), 2));
}

static inline __m256i low_nibbles(__m256i bytes) {
    return bytes & _mm256_set1_epi8(0x0F);
}

/* A vector holds a column's low nibbles beside its high ones, so one shuffle does both look-ups. */
SPECIALISED void panel_product(column out[], size_t rows, const coefficient *matrix, size_t stride,
                               const column in[], size_t len) {
    __m256i nibbles[MAX_PRODUCT_LEN];
    for (size_t i = 0; i < len; i++) {
        const __m256i twice = _mm256_broadcastsi128_si256(in[i]);
        nibbles[i] = low_nibbles(_mm256_srlv_epi64(twice, _mm256_setr_epi64x(0, 0, 4, 4)));
    }
    for (size_t first = 0; first < rows; first += ROWS_AT_ONCE, matrix += ROWS_AT_ONCE * stride) {
        __m256i sums[ROWS_AT_ONCE] = {{0}};
#pragma GCC unroll 4
        for (size_t i = 0; i < len; i++) {
            UNROLLED
            for (size_t j = 0; j < ROWS_AT_ONCE; j++) {
                const __m256i products = load_vector(&nibble_products[matrix[j * stride + i]]);
                sums[j] ^= _mm256_shuffle_epi8(products, nibbles[i]);
            }
        }
        UNROLLED
        for (size_t j = 0; j < ROWS_AT_ONCE; j++) {
            out[first + j] = low_half(sums[j]) ^ high_half(sums[j]);
        }
    }
}

/* The factor's entry of nibble_products, summed from the entries of its bits under masks. */
static inline __m256i multiplier_of(uint8_t factor) {
    const __m256i copies = _mm256_set1_epi8((char)factor);
    __m256i products = _mm256_setzero_si256();
    UNROLLED
    for (unsigned bit = 0; bit < 8; bit++) {
        const __m256i place = _mm256_set1_epi8((char)(1 << bit));
        products ^= _mm256_cmpeq_epi8(copies & place, place) &
                    load_vector(&nibble_products[coefficient_of((uint8_t)(1 << bit))]);
    }
    return products;
}

static inline __m256i add_multiple(__m256i sum, __m256i term, __m256i multiplier) {
    const __m256i by_low = _mm256_permute2x128_si256(multiplier, multiplier, 0x00);
    const __m256i by_high = _mm256_permute2x128_si256(multiplier, multiplier, 0x11);
    return sum ^ _mm256_shuffle_epi8(by_low, low_nibbles(term)) ^
           _mm256_shuffle_epi8(by_high, low_nibbles(_mm256_srli_epi16(term, 4)));
}
