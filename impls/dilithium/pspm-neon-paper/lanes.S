/* pack_lanes, add_windows and unpack_lane of lanes.h in Neon. Only scratch registers are used. */
#include "params.h"

#define THIRD (8 * N) /* bytes in a third of `rotations` */

.macro begin name
    .section .text.\name, "ax"
    .global \name
    .type \name, %function
    .balign 16
\name:
.endm

.macro end name
    ret
    .size \name, . - \name
.endm

/* Appends U + a, for four coefficients, to the words in `low` and `high`. */
.macro append low, high, a
    add \a\().4s, \a\().4s, v0.4s
    ushl \low\().2d, \low\().2d, v1.2d
    ushl \high\().2d, \high\().2d, v1.2d
    uaddw \low\().2d, \low\().2d, \a\().2s
    uaddw2 \high\().2d, \high\().2d, \a\().4s
.endm

/* x0 table, x1 a, w2 count, w3 lane_bits, w4 bound. Eight coefficients a step. */
begin pack_lanes
    mov w3, w3
    mov x5, #0
    mov w6, w2
1:  lsl x5, x5, x3
    add x5, x5, w4, uxtw #1
    subs w6, w6, #1
    b.ne 1b
    dup v0.4s, w4
    dup v1.2d, x3
    dup v2.2d, x5 /* 2U in every lane */
    mov w7, #N / 8
2:  mov x5, x1
    mov w6, w2
    .irp word, v16, v17, v18, v19
    movi \word\().2d, #0
    .endr
3:  ldp q4, q5, [x5]
    add x5, x5, #4 * N
    append v16, v17, v4
    append v18, v19, v5
    subs w6, w6, #1
    b.ne 3b
    add x5, x0, #THIRD
    add x6, x0, #2 * THIRD
    st1 {v16.2d-v19.2d}, [x5]
    .irp word, v16, v17, v18, v19
    sub \word\().2d, v2.2d, \word\().2d
    .endr
    st1 {v16.2d-v19.2d}, [x6]
    st1 {v16.2d-v19.2d}, [x0], #64
    add x1, x1, #32
    subs w7, w7, #1
    b.ne 2b
end pack_lanes

.macro accumulate first, second, offset
    ldp q0, q1, [x5, #\offset]
    add \first\().2d, \first\().2d, v0.2d
    add \second\().2d, \second\().2d, v1.2d
.endm

/* x0 sums, x1 table, x2 windows. Thirty-two sums stay in registers through all tau terms, so the
 * loads of the windows set the pace. */
begin add_windows
    mov w3, #N / 32
1:  .irp n, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31
    movi v\n\().2d, #0
    .endr
    mov x4, #TAU - 1
2:  ldrh w5, [x2, x4, lsl #1]
    add x5, x1, x5, lsl #3
    accumulate v16, v17, 0
    accumulate v18, v19, 32
    accumulate v20, v21, 64
    accumulate v22, v23, 96
    accumulate v24, v25, 128
    accumulate v26, v27, 160
    accumulate v28, v29, 192
    accumulate v30, v31, 224
    subs x4, x4, #1
    b.pl 2b
    st1 {v16.2d-v19.2d}, [x0], #64
    st1 {v20.2d-v23.2d}, [x0], #64
    st1 {v24.2d-v27.2d}, [x0], #64
    st1 {v28.2d-v31.2d}, [x0], #64
    add x1, x1, #8 * 32
    subs w3, w3, #1
    b.ne 1b
end add_windows

/* Four coefficients from the words in `low` and `high`. */
.macro extract a, low, high
    ushl \low\().2d, \low\().2d, v0.2d
    ushl \high\().2d, \high\().2d, v0.2d
    uzp1 \a\().4s, \low\().4s, \high\().4s
    and \a\().16b, \a\().16b, v1.16b
    sub \a\().4s, \a\().4s, v2.4s
.endm

/* x0 a, x1 sums, w2 shift, w3 lane_bits, w4 bias. Eight coefficients a step. */
begin unpack_lane
    neg w2, w2
    dup v0.2d, x2 /* USHL reads the lowest byte */
    mov w5, #-1
    lsl w5, w5, w3
    mvn w5, w5
    dup v1.4s, w5
    dup v2.4s, w4
    mov w3, #N / 8
1:  ld1 {v16.2d-v19.2d}, [x1], #64
    extract v4, v16, v17
    extract v5, v18, v19
    stp q4, q5, [x0], #32
    subs w3, w3, #1
    b.ne 1b
end unpack_lane

    .section .note.GNU-stack, "", %progbits
