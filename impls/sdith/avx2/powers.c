#include "powers.h"

/* Returns r^0 to r^15, and turns r into r^16. A step multiplies by r^bit where the exponent has
 * that bit. Position 0 never has, so it lends its product to square the factor. */
static extension_column first_powers(extension *r) {
    const column exponents = _mm_setr_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    const column first = _mm_cvtsi32_si128(0xFF);
    const extension one = {{1}};
    extension_column powers = columns_where(~first, one);
    for (char bit = 1; bit < PARTIES; bit *= 2) {
        const column has_bit = _mm_cmpeq_epi8(exponents & _mm_set1_epi8(bit), _mm_set1_epi8(bit));
        const extension_column factors = columns_add(powers, columns_where(first, *r));
        const extension_column products = columns_scale(*r, &factors);
        *r = columns_element(&products, 0);
        for (unsigned c = 0; c < EXTENSION_DEGREE; c++) {
            powers.e[c] = _mm_blendv_epi8(powers.e[c], products.e[c], has_bit);
        }
    }
    return columns_add(powers, columns_where(first, one));
}

void powers_compute(power_table *powers, const extension points[POINTS]) {
    extension_matrix steps[POINTS];
    for (unsigned j = 0; j < POINTS; j++) {
        extension r = points[j];
        powers->groups[j][0] = first_powers(&r);
        steps[j] = extension_matrix_of(r);
    }
    /* The points take turns, so that their chains of products overlap. */
    for (unsigned group = 0; group < POWER_GROUPS; group++) {
        for (unsigned j = 0; j < POINTS; j++) {
            if (group > 0) {
                powers->groups[j][group] =
                    columns_multiply(&steps[j], &powers->groups[j][group - 1]);
            }
            for (unsigned c = 0; c < EXTENSION_DEGREE; c++) {
                store_coefficients(&powers->rows[j * EXTENSION_DEGREE + c][group * PARTIES],
                                   powers->groups[j][group].e[c]);
            }
        }
    }
}

void powers_evaluate(extension_column values[POINTS], const power_table *powers,
                     const column polynomials[], size_t len) {
    panel_product((column *)values, POINTS * EXTENSION_DEGREE, (const coefficient *)powers->rows,
                  POWER_GROUPS * PARTIES, polynomials, len);
}
