/* arithmetic.h over GF(256). */
#include "tables.h"

#include "arithmetic/gf256_products.h"

static inline column column_add(column a, column b) {
    return a ^ b;
}

static inline column column_subtract(column a, column b) {
    return a ^ b;
}

static inline uint8_t public_times_0x20(uint8_t a) {
    return ((const uint8_t *)&nibble_products[4 * a])[16 + 2];
}

/* X^2 = X + 0x20 */
static inline extension extension_times_x(extension a) {
    return (extension){
        {public_times_0x20(a.e[1]), a.e[0] ^ a.e[1], public_times_0x20(a.e[3]), a.e[2] ^ a.e[3]}};
}

/* Z^2 = Z + 0x20 X */
static inline extension extension_times_z(extension a) {
    const extension by_x = extension_times_x(a);
    return (extension){{public_times_0x20(by_x.e[2]), public_times_0x20(by_x.e[3]), a.e[0] ^ a.e[2],
                        a.e[1] ^ a.e[3]}};
}
