#include "codewords.h"

void encoder_from_matrix(encoder *code, const parity_matrix *matrix) {
    for (size_t j = 0; j < ENCODER_ROWS; j++) {
        const size_t used = j < SYNDROME_BYTES ? CODE_DIMENSION : 0;
        memset(code->rows[j] + used, 0, (ENCODER_STRIDE - used) * sizeof(coefficient));
    }
    for (size_t next = 0; next < CODE_DIMENSION; next += PARTIES) {
        const size_t start = SMALLER(next, CODE_DIMENSION - PARTIES);
        const uint8_t *rows[PARTIES];
        column columns[SYNDROME_BYTES];
        for (unsigned i = 0; i < PARTIES; i++) {
            rows[i] = matrix->rows[start + i];
        }
        panel_from_rows(columns, rows, SYNDROME_BYTES);
        for (size_t j = 0; j < SYNDROME_BYTES; j++) {
            store_coefficients(&code->rows[j][start], columns[j]);
        }
    }
}

void codewords_complete(codeword words[PARTIES], const encoder *code) {
    const uint8_t *heads[PARTIES];
    uint8_t *tails[PARTIES];
    column s_a[CODE_DIMENSION], s_b[ENCODER_ROWS];
    for (unsigned n = 0; n < PARTIES; n++) {
        heads[n] = words[n];
        tails[n] = words[n] + CODE_DIMENSION;
    }
    panel_from_rows(s_a, heads, CODE_DIMENSION);
    panel_product(s_b, ENCODER_ROWS, (const coefficient *)code->rows, ENCODER_STRIDE, s_a,
                  CODE_DIMENSION);
    panel_to_rows(tails, s_b, SYNDROME_BYTES);
}
