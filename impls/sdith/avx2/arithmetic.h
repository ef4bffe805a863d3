/* Vector arithmetic in the base field; arithmetic/ has a file for each. Elements are reduced, as in
 * field.h. Nothing here lets a vector's elements choose a branch or an address. */
#ifndef SDITH_ARITHMETIC_H
#define SDITH_ARITHMETIC_H

#include "field.h"
#include "simd.h"

/* One element of each of 16 parties. An array of columns is a panel. */
#define PARTIES 16
typedef __m128i column;

/* A PUBLIC element, in the form that panel_product wants. Over GF(256) it may select a table. */
#if SDITH_FIELD == 256
typedef gf256_coefficient coefficient;
#else
typedef uint16_t coefficient;
#endif

static inline column column_add(column a, column b);
static inline column column_subtract(column a, column b);
static inline coefficient coefficient_of(uint8_t element);
static inline void store_coefficients(coefficient out[PARTIES], column elements);

/* out[j] = the sum over i < len of matrix[j * stride + i] * in[i], for each j < rows.
 * len <= MAX_PRODUCT_LEN, and ROWS_AT_ONCE divides rows. Each row must be readable up to an even
 * length. `out` may be `in`. */
#define MAX_PRODUCT_LEN (CODE_DIMENSION > CHUNK_LENGTH ? CODE_DIMENSION : CHUNK_LENGTH)
#define ROWS_AT_ONCE 4
SPECIALISED void panel_product(column out[], size_t rows, const coefficient *matrix, size_t stride,
                               const column in[], size_t len);

/* Products of a PUBLIC element with the generators of the extension. */
static inline extension extension_times_x(extension a);
static inline extension extension_times_z(extension a);

/* sum + factor * term on 32 elements, where the factor may be secret. */
static inline __m256i multiplier_of(uint8_t factor);
static inline __m256i add_multiple(__m256i sum, __m256i term, __m256i multiplier);

#if SDITH_FIELD == 256
#include "arithmetic/gf256.h"
#else
#include "arithmetic/gf251.h"
#endif

#endif
