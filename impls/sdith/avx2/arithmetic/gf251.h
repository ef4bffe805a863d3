/* arithmetic.h over GF(251). Products are summed as integers, and reduced once. */

/* Exact for any 16 bits: 33421 = 2^23 / 251 + 1, as in field/gf251.c. */
static inline __m256i reduce_shorts(__m256i a) {
    const __m256i high = _mm256_mulhi_epu16(a, _mm256_set1_epi16((short)33421));
    const __m256i quotient = _mm256_srli_epi16(high, 7);
    return _mm256_sub_epi16(a, _mm256_mullo_epi16(quotient, _mm256_set1_epi16(SDITH_FIELD)));
}

static inline __m256i reduce_even_and_odd(__m256i even, __m256i odd) {
    return reduce_shorts(even) | _mm256_slli_epi16(reduce_shorts(odd), 8);
}

/* Also for b = 251. Where a - b borrows, the byte is 256 - 251 too large. */
static inline column column_subtract(column a, column b) {
    const column no_borrow = _mm_cmpeq_epi8(_mm_max_epu8(a, b), a);
    const column excess = _mm_andnot_si128(no_borrow, _mm_set1_epi8(256 - SDITH_FIELD));
    return _mm_sub_epi8(_mm_sub_epi8(a, b), excess);
}

static inline column column_add(column a, column b) {
    return column_subtract(a, _mm_sub_epi8(_mm_set1_epi8((char)SDITH_FIELD), b));
}

static inline coefficient coefficient_of(uint8_t element) {
    return element;
}

static inline void store_coefficients(coefficient out[PARTIES], column elements) {
    store_vector(out, _mm256_cvtepu8_epi16(elements));
}

/* From the sums of parties 0 to 7 and 8 to 15, each below 2^25. Since 256 = 5 in the field, a sum's
 * bytes weigh 1, 5, 25 and 125, which folds it to at most 255 * 31 + 125. */
static inline column reduce_to_column(__m256i lower, __m256i upper) {
    const __m256i weights = _mm256_set1_epi32(1 | 5 << 8 | 25 << 16 | 125 << 24);
    const __m256i folded = _mm256_hadd_epi16(_mm256_maddubs_epi16(lower, weights),
                                             _mm256_maddubs_epi16(upper, weights));
    const __m256i reduced = reduce_shorts(folded);
    return _mm_shuffle_epi32(_mm_packus_epi16(low_half(reduced), high_half(reduced)), 0xD8);
}

/* One multiply-add takes two columns of eight parties. */
_Static_assert(MAX_PRODUCT_LEN * 250 * 250 < 1 << 25, "sums stay within reduce_to_column's bound");
SPECIALISED void panel_product(column out[], size_t rows, const coefficient *matrix, size_t stride,
                               const column in[], size_t len) {
    __m256i lower[DIVIDE_UP(MAX_PRODUCT_LEN, 2)], upper[DIVIDE_UP(MAX_PRODUCT_LEN, 2)];
    for (size_t i = 0; i < len; i += 2) {
        const column next = i + 1 < len ? in[i + 1] : _mm_setzero_si128();
        lower[i / 2] = _mm256_cvtepu8_epi16(_mm_unpacklo_epi8(in[i], next));
        upper[i / 2] = _mm256_cvtepu8_epi16(_mm_unpackhi_epi8(in[i], next));
    }
    for (size_t first = 0; first < rows; first += ROWS_AT_ONCE, matrix += ROWS_AT_ONCE * stride) {
        __m256i lower_sums[ROWS_AT_ONCE] = {{0}}, upper_sums[ROWS_AT_ONCE] = {{0}};
#pragma GCC unroll 2
        for (size_t i = 0; i < DIVIDE_UP(len, 2); i++) {
            UNROLLED
            for (size_t j = 0; j < ROWS_AT_ONCE; j++) {
                int32_t pair;
                memcpy(&pair, &matrix[j * stride + 2 * i], sizeof pair);
                const __m256i pairs = _mm256_set1_epi32(pair);
                lower_sums[j] = _mm256_add_epi32(lower_sums[j], _mm256_madd_epi16(lower[i], pairs));
                upper_sums[j] = _mm256_add_epi32(upper_sums[j], _mm256_madd_epi16(upper[i], pairs));
            }
        }
        UNROLLED
        for (size_t j = 0; j < ROWS_AT_ONCE; j++) {
            out[first + j] = reduce_to_column(lower_sums[j], upper_sums[j]);
        }
    }
}

static inline uint8_t public_reduce(unsigned a) {
    return (uint8_t)(a % SDITH_FIELD);
}

/* X^2 = 2 */
static inline extension extension_times_x(extension a) {
    return (extension){{public_reduce(2u * a.e[1]), a.e[0], public_reduce(2u * a.e[3]), a.e[2]}};
}

/* Z^2 = X + 1 */
static inline extension extension_times_z(extension a) {
    return (extension){
        {public_reduce(a.e[2] + 2u * a.e[3]), public_reduce(a.e[2] + a.e[3]), a.e[0], a.e[1]}};
}

static inline __m256i multiplier_of(uint8_t factor) {
    return _mm256_set1_epi16(factor);
}

/* Each short is at most 250 + 250^2. */
static inline __m256i add_multiple(__m256i sum, __m256i term, __m256i multiplier) {
    const __m256i even_bytes = _mm256_set1_epi16(0xFF);
    const __m256i even = _mm256_mullo_epi16(term & even_bytes, multiplier);
    const __m256i odd = _mm256_mullo_epi16(_mm256_srli_epi16(term, 8), multiplier);
    return reduce_even_and_odd(_mm256_add_epi16(even, sum & even_bytes),
                               _mm256_add_epi16(odd, _mm256_srli_epi16(sum, 8)));
}
