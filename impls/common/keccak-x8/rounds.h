/* The permutation for one width of vector. The includer defines VECTOR, the intrinsic TERNARY for
 * it, and PERMUTE, the function's name. A round takes 90 operations, all in registers. */

/* Lane i is element i * stride of `in` and `out`. */
static inline void PERMUTE(VECTOR *out, const VECTOR *in, unsigned stride) {
    typedef uint64_t words __attribute__((vector_size(sizeof(VECTOR))));
    VECTOR state[25], moved[25], parity[5];
    UNROLLED
    for (unsigned i = 0; i < 25; i++) {
        state[i] = in[i * stride];
    }
#pragma GCC unroll 2
    for (unsigned round = 0; round < 24; round++) {
        UNROLLED
        for (unsigned x = 0; x < 5; x++) {
            const VECTOR three = TERNARY(state[x], state[x + 5], state[x + 10], XOR_OF_THREE);
            parity[x] = TERNARY(three, state[x + 15], state[x + 20], XOR_OF_THREE);
        }
        UNROLLED
        for (unsigned x = 0; x < 5; x++) {
            const VECTOR before = parity[(x + 4) % 5], after = ROTATE(parity[(x + 1) % 5], 1);
            UNROLLED
            for (unsigned y = 0; y < 5; y++) {
                const VECTOR mixed = TERNARY(state[x + 5 * y], before, after, XOR_OF_THREE);
                moved[y + 5 * ((2 * x + 3 * y) % 5)] = ROTATE(mixed, rho_offsets[x + 5 * y]);
            }
        }
        UNROLLED
        for (unsigned i = 0; i < 25; i++) {
            const VECTOR *row = &moved[i - i % 5];
            state[i] = TERNARY(moved[i], row[(i + 1) % 5], row[(i + 2) % 5], CHI);
        }
        state[0] = (VECTOR)((words)state[0] ^ round_constants[round]);
    }
    UNROLLED
    for (unsigned i = 0; i < 25; i++) {
        out[i * stride] = state[i];
    }
}

#undef VECTOR
#undef TERNARY
#undef PERMUTE
