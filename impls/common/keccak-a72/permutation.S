/* Written by impls/dilithium/generators/generate.py; edit the generator. */

    .section .text.sigbench_keccak_permute, "ax"
    .global sigbench_keccak_permute
    .type sigbench_keccak_permute, %function
    .balign 16
sigbench_keccak_permute:
    sub sp, sp, #112
    stp x18, x19, [sp, #0]
    stp x20, x21, [sp, #16]
    stp x22, x23, [sp, #32]
    stp x24, x25, [sp, #48]
    stp x26, x27, [sp, #64]
    stp x28, x29, [sp, #80]
    stp x30, x0, [sp, #96]
    ldr x0, [sp, #104]
    ldr x1, [x0, #0]
    ldr x2, [x0, #8]
    ldr x3, [x0, #16]
    ldr x4, [x0, #24]
    ldr x5, [x0, #32]
    ldr x6, [x0, #40]
    ldr x7, [x0, #48]
    ldr x8, [x0, #56]
    ldr x9, [x0, #64]
    ldr x10, [x0, #72]
    eor x11, x1, x6
    ldr x12, [x0, #80]
    eor x13, x2, x7
    ldr x14, [x0, #88]
    eor x15, x3, x8
    ldr x16, [x0, #96]
    eor x17, x4, x9
    ldr x18, [x0, #104]
    eor x19, x5, x10
    ldr x20, [x0, #112]
    eor x21, x11, x12
    ldr x22, [x0, #120]
    eor x23, x13, x14
    ldr x24, [x0, #128]
    eor x25, x15, x16
    ldr x26, [x0, #136]
    eor x27, x17, x18
    ldr x28, [x0, #144]
    eor x29, x19, x20
    ldr x30, [x0, #152]
    eor x11, x21, x22
    ldr x13, [x0, #160]
    eor x15, x23, x24
    ldr x17, [x0, #168]
    eor x19, x25, x26
    ldr x21, [x0, #176]
    eor x23, x27, x28
    ldr x25, [x0, #184]
    eor x27, x29, x30
    ldr x29, [x0, #192]
    eor x0, x11, x13
    eor x11, x15, x17
    eor x15, x19, x21
    eor x19, x23, x25
    eor x23, x0, x15, ror #63
    eor x27, x27, x29
    eor x0, x19, x0, ror #63
    eor x15, x15, x27, ror #63
    eor x2, x23, x2
    eor x7, x23, x7
    eor x27, x27, x11, ror #63
    eor x14, x23, x14
    eor x24, x23, x24
    eor x11, x11, x19, ror #63
    eor x19, x23, x17
    eor x23, x15, x4
    eor x17, x15, x9
    eor x4, x15, x18
    ldr x9, round_constants + 0
    eor x18, x15, x28
    eor x28, x15, x25
    eor x15, x27, x1
    eor x25, x27, x6
    eor x1, x27, x12
    eor x6, x27, x22
    bic x12, x7, x15, ror #44
    eor x22, x27, x13
    eor x27, x11, x3
    eor x13, x11, x8
    eor x3, x11, x16
    eor x8, x11, x26
    eor x16, x11, x21
    bic x26, x3, x7, ror #63
    eor x11, x0, x5
    eor x21, x0, x10
    eor x5, x0, x20
    eor x10, x0, x30
    eor x20, x15, x26, ror #21
    eor x30, x0, x29
    ror x26, x18, #43
    bic x0, x13, x2, ror #5
    ror x29, x30, #50
    bic x18, x26, x3, ror #21
    eor x30, x20, x9
    bic x20, x29, x26
    bic x9, x15, x29
    eor x15, x29, x12, ror #20
    eor x29, x18, x7, ror #20
    eor x12, x26, x9
    ror x18, x23, #36
    eor x7, x20, x3, ror #21
    ror x26, x1, #61
    ror x9, x24, #19
    ror x23, x16, #3
    bic x20, x26, x21, ror #44
    bic x3, x9, x26
    eor x1, x3, x21, ror #44
    bic x24, x23, x9
    bic x16, x18, x23
    eor x3, x18, x20
    eor x20, x26, x24
    bic x26, x21, x18, ror #20
    eor x24, x9, x16
    ror x21, x4, #40
    eor x18, x23, x26, ror #44
    ror x9, x10, #57
    ror x16, x22, #47
    bic x4, x21, x13, ror #59
    bic x23, x9, x21
    bic x26, x16, x9
    eor x10, x23, x13, ror #59
    eor x22, x21, x26
    bic x23, x2, x16
    eor x13, x2, x4
    eor x21, x9, x23
    eor x26, x16, x0, ror #59
    ror x2, x11, #37
    ror x4, x14, #54
    ror x9, x8, #49
    ror x23, x28, #8
    bic x16, x4, x25, ror #28
    bic x0, x9, x4
    bic x11, x23, x9
    bic x14, x25, x2, ror #36
    eor x8, x2, x16
    eor x28, x0, x25, ror #28
    eor x16, x4, x11
    bic x0, x2, x23
    eor x25, x23, x14, ror #28
    ror x4, x27, #2
    eor x11, x9, x0
    ror x2, x5, #25
    bic x23, x17, x4, ror #55
    ror x14, x6, #23
    ror x27, x19, #62
    bic x9, x2, x17, ror #9
    bic x0, x14, x2
    bic x5, x27, x14
    eor x6, x27, x23, ror #9
    eor x19, x4, x9
    eor x23, x0, x17, ror #9
    eor x9, x2, x5
    bic x0, x4, x27
    eor x17, x30, x3
    eor x2, x14, x0
    eor x5, x29, x1
    eor x4, x17, x13, ror #63
    eor x27, x7, x20
    eor x14, x12, x24
    eor x0, x5, x10, ror #63
    eor x17, x15, x18
    eor x5, x27, x22, ror #63
    eor x27, x4, x8
    eor x4, x14, x21, ror #63
    eor x14, x0, x28
    eor x0, x27, x19
    eor x27, x17, x26, ror #63
    eor x17, x5, x16
    eor x5, x14, x23
    eor x14, x4, x11
    eor x4, x17, x9
    eor x17, x27, x25
    eor x27, x14, x2
    eor x14, x0, x4, ror #63
    eor x17, x17, x6
    eor x0, x27, x0, ror #63
    eor x4, x4, x17, ror #63
    eor x29, x14, x29
    eor x1, x14, x1
    eor x17, x17, x5, ror #63
    eor x28, x14, x28
    eor x23, x14, x23
    eor x5, x5, x27, ror #63
    eor x27, x4, x12
    eor x12, x4, x24
    eor x24, x14, x10, ror #63
    eor x14, x4, x11
    eor x10, x4, x2
    eor x11, x4, x21, ror #63
    eor x2, x17, x30
    eor x4, x17, x3
    eor x21, x17, x13, ror #63
    eor x30, x17, x8
    eor x3, x17, x19
    eor x13, x5, x7
    eor x8, x5, x20
    eor x17, x5, x22, ror #63
    eor x19, x5, x16
    eor x7, x5, x9
    eor x20, x0, x26, ror #63
    eor x22, x0, x15
    eor x16, x0, x18
    bic x5, x17, x1, ror #63
    eor x9, x0, x25
    eor x26, x0, x6
    bic x15, x1, x2, ror #44
    ror x18, x14, #43
    ror x25, x26, #50
    eor x0, x2, x5, ror #21
    bic x6, x18, x17, ror #21
    bic x14, x25, x18
    bic x26, x2, x25
    eor x5, x14, x17, ror #21
    eor x2, x18, x26
    ldr x14, round_constants + 8
    eor x17, x6, x1, ror #20
    ror x18, x27, #36
    ror x26, x21, #61
    eor x6, x25, x15, ror #20
    ror x1, x28, #19
    ror x27, x7, #3
    bic x21, x26, x16, ror #44
    bic x25, x1, x26
    bic x15, x27, x1
    eor x28, x0, x14
    eor x7, x25, x16, ror #44
    eor x0, x26, x15
    eor x14, x18, x21
    bic x25, x18, x27
    bic x26, x16, x18, ror #20
    eor x15, x1, x25
    ror x21, x11, #40
    bic x16, x8, x29, ror #5
    eor x18, x27, x26, ror #44
    ror x1, x9, #57
    ror x25, x3, #47
    bic x11, x21, x8, ror #59
    bic x27, x1, x21
    bic x26, x25, x1
    eor x9, x27, x8, ror #59
    eor x3, x21, x26
    bic x27, x29, x25
    eor x8, x29, x11
    eor x21, x1, x27
    eor x26, x25, x16, ror #59
    ror x29, x22, #37
    ror x11, x24, #54
    ror x1, x19, #49
    ror x27, x10, #8
    bic x25, x11, x4, ror #28
    bic x16, x1, x11
    bic x22, x27, x1
    bic x24, x4, x29, ror #36
    eor x19, x29, x25
    eor x10, x16, x4, ror #28
    eor x25, x11, x22
    bic x16, x29, x27
    eor x4, x27, x24, ror #28
    ror x11, x13, #2
    eor x22, x1, x16
    ror x29, x20, #25
    bic x27, x12, x11, ror #55
    ror x24, x30, #23
    ror x13, x23, #62
    bic x1, x29, x12, ror #9
    bic x16, x24, x29
    bic x20, x13, x24
    eor x30, x13, x27, ror #9
    eor x23, x11, x1
    eor x27, x16, x12, ror #9
    eor x1, x29, x20
    bic x16, x11, x13
    eor x12, x28, x14
    eor x29, x24, x16
    eor x20, x17, x7
    eor x11, x12, x8, ror #63
    eor x13, x5, x0
    eor x24, x2, x15
    eor x16, x20, x9, ror #63
    eor x12, x6, x18
    eor x20, x13, x3, ror #63
    eor x13, x11, x19
    eor x11, x24, x21, ror #63
    eor x24, x16, x10
    eor x16, x13, x23
    eor x13, x12, x26, ror #63
    eor x12, x20, x25
    eor x20, x24, x27
    eor x24, x11, x22
    eor x11, x12, x1
    eor x12, x13, x4
    eor x13, x24, x29
    eor x24, x16, x11, ror #63
    eor x12, x12, x30
    eor x16, x13, x16, ror #63
    eor x11, x11, x12, ror #63
    eor x17, x24, x17
    eor x7, x24, x7
    eor x12, x12, x20, ror #63
    eor x10, x24, x10
    eor x27, x24, x27
    eor x20, x20, x13, ror #63
    eor x13, x11, x2
    eor x2, x11, x15
    eor x15, x24, x9, ror #63
    eor x24, x11, x22
    eor x9, x11, x29
    eor x22, x11, x21, ror #63
    eor x29, x12, x28
    eor x11, x12, x14
    eor x21, x12, x8, ror #63
    eor x28, x12, x19
    eor x14, x12, x23
    eor x8, x20, x5
    eor x19, x20, x0
    eor x12, x20, x3, ror #63
    eor x23, x20, x25
    eor x5, x20, x1
    eor x0, x16, x26, ror #63
    eor x3, x16, x6
    eor x25, x16, x18
    bic x20, x12, x7, ror #63
    eor x1, x16, x4
    eor x26, x16, x30
    bic x6, x7, x29, ror #44
    ror x18, x24, #43
    ror x4, x26, #50
    eor x16, x29, x20, ror #21
    bic x30, x18, x12, ror #21
    bic x24, x4, x18
    bic x26, x29, x4
    eor x20, x24, x12, ror #21
    eor x29, x18, x26
    ldr x24, round_constants + 16
    eor x12, x30, x7, ror #20
    ror x18, x13, #36
    ror x26, x21, #61
    eor x30, x4, x6, ror #20
    ror x7, x10, #19
    ror x13, x5, #3
    bic x21, x26, x25, ror #44
    bic x4, x7, x26
    bic x6, x13, x7
    eor x10, x16, x24
    eor x5, x4, x25, ror #44
    eor x16, x26, x6
    eor x24, x18, x21
    bic x4, x18, x13
    bic x26, x25, x18, ror #20
    eor x6, x7, x4
    ror x21, x22, #40
    bic x25, x19, x17, ror #5
    eor x18, x13, x26, ror #44
    ror x7, x1, #57
    ror x4, x14, #47
    bic x22, x21, x19, ror #59
    bic x13, x7, x21
    bic x26, x4, x7
    eor x1, x13, x19, ror #59
    eor x14, x21, x26
    bic x13, x17, x4
    eor x19, x17, x22
    eor x21, x7, x13
    eor x26, x4, x25, ror #59
    ror x17, x3, #37
    ror x22, x15, #54
    ror x7, x23, #49
    ror x13, x9, #8
    bic x4, x22, x11, ror #28
    bic x25, x7, x22
    bic x3, x13, x7
    bic x15, x11, x17, ror #36
    eor x23, x17, x4
    eor x9, x25, x11, ror #28
    eor x4, x22, x3
    bic x25, x17, x13
    eor x11, x13, x15, ror #28
    ror x22, x8, #2
    eor x3, x7, x25
    ror x17, x0, #25
    bic x13, x2, x22, ror #55
    ror x15, x28, #23
    ror x8, x27, #62
    bic x7, x17, x2, ror #9
    bic x25, x15, x17
    bic x0, x8, x15
    eor x28, x8, x13, ror #9
    eor x27, x22, x7
    eor x13, x25, x2, ror #9
    eor x7, x17, x0
    bic x25, x22, x8
    eor x2, x10, x24
    eor x17, x15, x25
    eor x0, x12, x5
    eor x22, x2, x19, ror #63
    eor x8, x20, x16
    eor x15, x29, x6
    eor x25, x0, x1, ror #63
    eor x2, x30, x18
    eor x0, x8, x14, ror #63
    eor x8, x22, x23
    eor x22, x15, x21, ror #63
    eor x15, x25, x9
    eor x25, x8, x27
    eor x8, x2, x26, ror #63
    eor x2, x0, x4
    eor x0, x15, x13
    eor x15, x22, x3
    eor x22, x2, x7
    eor x2, x8, x11
    eor x8, x15, x17
    eor x15, x25, x22, ror #63
    eor x2, x2, x28
    eor x25, x8, x25, ror #63
    eor x22, x22, x2, ror #63
    eor x12, x15, x12
    eor x5, x15, x5
    eor x2, x2, x0, ror #63
    eor x9, x15, x9
    eor x13, x15, x13
    eor x0, x0, x8, ror #63
    eor x8, x22, x29
    eor x29, x22, x6
    eor x6, x15, x1, ror #63
    eor x15, x22, x3
    eor x1, x22, x17
    eor x3, x22, x21, ror #63
    eor x17, x2, x10
    eor x22, x2, x24
    eor x21, x2, x19, ror #63
    eor x10, x2, x23
    eor x24, x2, x27
    eor x19, x0, x20
    eor x23, x0, x16
    eor x2, x0, x14, ror #63
    eor x27, x0, x4
    eor x20, x0, x7
    eor x16, x25, x26, ror #63
    eor x14, x25, x30
    eor x4, x25, x18
    bic x0, x2, x5, ror #63
    eor x7, x25, x11
    eor x26, x25, x28
    bic x30, x5, x17, ror #44
    ror x18, x15, #43
    ror x11, x26, #50
    eor x25, x17, x0, ror #21
    bic x28, x18, x2, ror #21
    bic x15, x11, x18
    bic x26, x17, x11
    eor x0, x15, x2, ror #21
    eor x17, x18, x26
    ldr x15, round_constants + 24
    eor x2, x28, x5, ror #20
    ror x18, x8, #36
    ror x26, x21, #61
    eor x28, x11, x30, ror #20
    ror x5, x9, #19
    ror x8, x20, #3
    bic x21, x26, x4, ror #44
    bic x11, x5, x26
    bic x30, x8, x5
    eor x9, x25, x15
    eor x20, x11, x4, ror #44
    eor x25, x26, x30
    eor x15, x18, x21
    bic x11, x18, x8
    bic x26, x4, x18, ror #20
    eor x30, x5, x11
    ror x21, x3, #40
    bic x4, x23, x12, ror #5
    eor x18, x8, x26, ror #44
    ror x5, x7, #57
    ror x11, x24, #47
    bic x3, x21, x23, ror #59
    bic x8, x5, x21
    bic x26, x11, x5
    eor x7, x8, x23, ror #59
    eor x24, x21, x26
    bic x8, x12, x11
    eor x23, x12, x3
    eor x21, x5, x8
    eor x26, x11, x4, ror #59
    ror x12, x14, #37
    ror x3, x6, #54
    ror x5, x27, #49
    ror x8, x1, #8
    bic x11, x3, x22, ror #28
    bic x4, x5, x3
    bic x14, x8, x5
    bic x6, x22, x12, ror #36
    eor x27, x12, x11
    eor x1, x4, x22, ror #28
    eor x11, x3, x14
    bic x4, x12, x8
    eor x22, x8, x6, ror #28
    ror x3, x19, #2
    eor x14, x5, x4
    ror x12, x16, #25
    bic x8, x29, x3, ror #55
    ror x6, x10, #23
    ror x19, x13, #62
    bic x5, x12, x29, ror #9
    bic x4, x6, x12
    bic x16, x19, x6
    eor x10, x19, x8, ror #9
    eor x13, x3, x5
    eor x8, x4, x29, ror #9
    eor x5, x12, x16
    bic x4, x3, x19
    eor x29, x9, x15
    eor x12, x6, x4
    eor x16, x2, x20
    eor x3, x29, x23, ror #63
    eor x19, x0, x25
    eor x6, x17, x30
    eor x4, x16, x7, ror #63
    eor x29, x28, x18
    eor x16, x19, x24, ror #63
    eor x19, x3, x27
    eor x3, x6, x21, ror #63
    eor x6, x4, x1
    eor x4, x19, x13
    eor x19, x29, x26, ror #63
    eor x29, x16, x11
    eor x16, x6, x8
    eor x6, x3, x14
    eor x3, x29, x5
    eor x29, x19, x22
    eor x19, x6, x12
    eor x6, x4, x3, ror #63
    eor x29, x29, x10
    eor x4, x19, x4, ror #63
    eor x3, x3, x29, ror #63
    eor x2, x6, x2
    eor x20, x6, x20
    eor x29, x29, x16, ror #63
    eor x1, x6, x1
    eor x8, x6, x8
    eor x16, x16, x19, ror #63
    eor x19, x3, x17
    eor x17, x3, x30
    eor x30, x6, x7, ror #63
    eor x6, x3, x14
    eor x7, x3, x12
    eor x14, x3, x21, ror #63
    eor x12, x29, x9
    eor x3, x29, x15
    eor x21, x29, x23, ror #63
    eor x9, x29, x27
    eor x15, x29, x13
    eor x23, x16, x0
    eor x27, x16, x25
    eor x29, x16, x24, ror #63
    eor x13, x16, x11
    eor x0, x16, x5
    eor x25, x4, x26, ror #63
    eor x24, x4, x28
    eor x11, x4, x18
    bic x16, x29, x20, ror #63
    eor x5, x4, x22
    eor x26, x4, x10
    bic x28, x20, x12, ror #44
    ror x18, x6, #43
    ror x22, x26, #50
    eor x4, x12, x16, ror #21
    bic x10, x18, x29, ror #21
    bic x6, x22, x18
    bic x26, x12, x22
    eor x16, x6, x29, ror #21
    eor x12, x18, x26
    ldr x6, round_constants + 32
    eor x29, x10, x20, ror #20
    ror x18, x19, #36
    ror x26, x21, #61
    eor x10, x22, x28, ror #20
    ror x20, x1, #19
    ror x19, x0, #3
    bic x21, x26, x11, ror #44
    bic x22, x20, x26
    bic x28, x19, x20
    eor x1, x4, x6
    eor x0, x22, x11, ror #44
    eor x4, x26, x28
    eor x6, x18, x21
    bic x22, x18, x19
    bic x26, x11, x18, ror #20
    eor x28, x20, x22
    ror x21, x14, #40
    bic x11, x27, x2, ror #5
    eor x18, x19, x26, ror #44
    ror x20, x5, #57
    ror x22, x15, #47
    bic x14, x21, x27, ror #59
    bic x19, x20, x21
    bic x26, x22, x20
    eor x5, x19, x27, ror #59
    eor x15, x21, x26
    bic x19, x2, x22
    eor x27, x2, x14
    eor x21, x20, x19
    eor x26, x22, x11, ror #59
    ror x2, x24, #37
    ror x14, x30, #54
    ror x20, x13, #49
    ror x19, x7, #8
    bic x22, x14, x3, ror #28
    bic x11, x20, x14
    bic x24, x19, x20
    bic x30, x3, x2, ror #36
    eor x13, x2, x22
    eor x7, x11, x3, ror #28
    eor x22, x14, x24
    bic x11, x2, x19
    eor x3, x19, x30, ror #28
    ror x14, x23, #2
    eor x24, x20, x11
    ror x2, x25, #25
    bic x19, x17, x14, ror #55
    ror x30, x9, #23
    ror x23, x8, #62
    bic x20, x2, x17, ror #9
    bic x11, x30, x2
    bic x25, x23, x30
    eor x9, x23, x19, ror #9
    eor x8, x14, x20
    eor x19, x11, x17, ror #9
    eor x20, x2, x25
    bic x11, x14, x23
    eor x17, x1, x6
    eor x2, x30, x11
    eor x25, x29, x0
    eor x14, x17, x27, ror #63
    eor x23, x16, x4
    eor x30, x12, x28
    eor x11, x25, x5, ror #63
    eor x17, x10, x18
    eor x25, x23, x15, ror #63
    eor x23, x14, x13
    eor x14, x30, x21, ror #63
    eor x30, x11, x7
    eor x11, x23, x8
    eor x23, x17, x26, ror #63
    eor x17, x25, x22
    eor x25, x30, x19
    eor x30, x14, x24
    eor x14, x17, x20
    eor x17, x23, x3
    eor x23, x30, x2
    eor x30, x11, x14, ror #63
    eor x17, x17, x9
    eor x11, x23, x11, ror #63
    eor x14, x14, x17, ror #63
    eor x29, x30, x29
    eor x0, x30, x0
    eor x17, x17, x25, ror #63
    eor x7, x30, x7
    eor x19, x30, x19
    eor x25, x25, x23, ror #63
    eor x23, x14, x12
    eor x12, x14, x28
    eor x28, x30, x5, ror #63
    eor x30, x14, x24
    eor x5, x14, x2
    eor x24, x14, x21, ror #63
    eor x2, x17, x1
    eor x14, x17, x6
    eor x21, x17, x27, ror #63
    eor x1, x17, x13
    eor x6, x17, x8
    eor x27, x25, x16
    eor x13, x25, x4
    eor x17, x25, x15, ror #63
    eor x8, x25, x22
    eor x16, x25, x20
    eor x4, x11, x26, ror #63
    eor x15, x11, x10
    eor x22, x11, x18
    bic x25, x17, x0, ror #63
    eor x20, x11, x3
    eor x26, x11, x9
    bic x10, x0, x2, ror #44
    ror x18, x30, #43
    ror x3, x26, #50
    eor x11, x2, x25, ror #21
    bic x9, x18, x17, ror #21
    bic x30, x3, x18
    bic x26, x2, x3
    eor x25, x30, x17, ror #21
    eor x2, x18, x26
    ldr x30, round_constants + 40
    eor x17, x9, x0, ror #20
    ror x18, x23, #36
    ror x26, x21, #61
    eor x9, x3, x10, ror #20
    ror x0, x7, #19
    ror x23, x16, #3
    bic x21, x26, x22, ror #44
    bic x3, x0, x26
    bic x10, x23, x0
    eor x7, x11, x30
    eor x16, x3, x22, ror #44
    eor x11, x26, x10
    eor x30, x18, x21
    bic x3, x18, x23
    bic x26, x22, x18, ror #20
    eor x10, x0, x3
    ror x21, x24, #40
    bic x22, x13, x29, ror #5
    eor x18, x23, x26, ror #44
    ror x0, x20, #57
    ror x3, x6, #47
    bic x24, x21, x13, ror #59
    bic x23, x0, x21
    bic x26, x3, x0
    eor x20, x23, x13, ror #59
    eor x6, x21, x26
    bic x23, x29, x3
    eor x13, x29, x24
    eor x21, x0, x23
    eor x26, x3, x22, ror #59
    ror x29, x15, #37
    ror x24, x28, #54
    ror x0, x8, #49
    ror x23, x5, #8
    bic x3, x24, x14, ror #28
    bic x22, x0, x24
    bic x15, x23, x0
    bic x28, x14, x29, ror #36
    eor x8, x29, x3
    eor x5, x22, x14, ror #28
    eor x3, x24, x15
    bic x22, x29, x23
    eor x14, x23, x28, ror #28
    ror x24, x27, #2
    eor x15, x0, x22
    ror x29, x4, #25
    bic x23, x12, x24, ror #55
    ror x28, x1, #23
    ror x27, x19, #62
    bic x0, x29, x12, ror #9
    bic x22, x28, x29
    bic x4, x27, x28
    eor x1, x27, x23, ror #9
    eor x19, x24, x0
    eor x23, x22, x12, ror #9
    eor x0, x29, x4
    bic x22, x24, x27
    eor x12, x7, x30
    eor x29, x28, x22
    eor x4, x17, x16
    eor x24, x12, x13, ror #63
    eor x27, x25, x11
    eor x28, x2, x10
    eor x22, x4, x20, ror #63
    eor x12, x9, x18
    eor x4, x27, x6, ror #63
    eor x27, x24, x8
    eor x24, x28, x21, ror #63
    eor x28, x22, x5
    eor x22, x27, x19
    eor x27, x12, x26, ror #63
    eor x12, x4, x3
    eor x4, x28, x23
    eor x28, x24, x15
    eor x24, x12, x0
    eor x12, x27, x14
    eor x27, x28, x29
    eor x28, x22, x24, ror #63
    eor x12, x12, x1
    eor x22, x27, x22, ror #63
    eor x24, x24, x12, ror #63
    eor x17, x28, x17
    eor x16, x28, x16
    eor x12, x12, x4, ror #63
    eor x5, x28, x5
    eor x23, x28, x23
    eor x4, x4, x27, ror #63
    eor x27, x24, x2
    eor x2, x24, x10
    eor x10, x28, x20, ror #63
    eor x28, x24, x15
    eor x20, x24, x29
    eor x15, x24, x21, ror #63
    eor x29, x12, x7
    eor x24, x12, x30
    eor x21, x12, x13, ror #63
    eor x7, x12, x8
    eor x30, x12, x19
    eor x13, x4, x25
    eor x8, x4, x11
    eor x12, x4, x6, ror #63
    eor x19, x4, x3
    eor x25, x4, x0
    eor x11, x22, x26, ror #63
    eor x6, x22, x9
    eor x3, x22, x18
    bic x4, x12, x16, ror #63
    eor x0, x22, x14
    eor x26, x22, x1
    bic x9, x16, x29, ror #44
    ror x18, x28, #43
    ror x14, x26, #50
    eor x22, x29, x4, ror #21
    bic x1, x18, x12, ror #21
    bic x28, x14, x18
    bic x26, x29, x14
    eor x4, x28, x12, ror #21
    eor x29, x18, x26
    ldr x28, round_constants + 48
    eor x12, x1, x16, ror #20
    ror x18, x27, #36
    ror x26, x21, #61
    eor x1, x14, x9, ror #20
    ror x16, x5, #19
    ror x27, x25, #3
    bic x21, x26, x3, ror #44
    bic x14, x16, x26
    bic x9, x27, x16
    eor x5, x22, x28
    eor x25, x14, x3, ror #44
    eor x22, x26, x9
    eor x28, x18, x21
    bic x14, x18, x27
    bic x26, x3, x18, ror #20
    eor x9, x16, x14
    ror x21, x15, #40
    bic x3, x8, x17, ror #5
    eor x18, x27, x26, ror #44
    ror x16, x0, #57
    ror x14, x30, #47
    bic x15, x21, x8, ror #59
    bic x27, x16, x21
    bic x26, x14, x16
    eor x0, x27, x8, ror #59
    eor x30, x21, x26
    bic x27, x17, x14
    eor x8, x17, x15
    eor x21, x16, x27
    eor x26, x14, x3, ror #59
    ror x17, x6, #37
    ror x15, x10, #54
    ror x16, x19, #49
    ror x27, x20, #8
    bic x14, x15, x24, ror #28
    bic x3, x16, x15
    bic x6, x27, x16
    bic x10, x24, x17, ror #36
    eor x19, x17, x14
    eor x20, x3, x24, ror #28
    eor x14, x15, x6
    bic x3, x17, x27
    eor x24, x27, x10, ror #28
    ror x15, x13, #2
    eor x6, x16, x3
    ror x17, x11, #25
    bic x27, x2, x15, ror #55
    ror x10, x7, #23
    ror x13, x23, #62
    bic x16, x17, x2, ror #9
    bic x3, x10, x17
    bic x11, x13, x10
    eor x7, x13, x27, ror #9
    eor x23, x15, x16
    eor x27, x3, x2, ror #9
    eor x16, x17, x11
    bic x3, x15, x13
    eor x2, x5, x28
    eor x17, x10, x3
    eor x11, x12, x25
    eor x15, x2, x8, ror #63
    eor x13, x4, x22
    eor x10, x29, x9
    eor x3, x11, x0, ror #63
    eor x2, x1, x18
    eor x11, x13, x30, ror #63
    eor x13, x15, x19
    eor x15, x10, x21, ror #63
    eor x10, x3, x20
    eor x3, x13, x23
    eor x13, x2, x26, ror #63
    eor x2, x11, x14
    eor x11, x10, x27
    eor x10, x15, x6
    eor x15, x2, x16
    eor x2, x13, x24
    eor x13, x10, x17
    eor x10, x3, x15, ror #63
    eor x2, x2, x7
    eor x3, x13, x3, ror #63
    eor x15, x15, x2, ror #63
    eor x12, x10, x12
    eor x25, x10, x25
    eor x2, x2, x11, ror #63
    eor x20, x10, x20
    eor x27, x10, x27
    eor x11, x11, x13, ror #63
    eor x13, x15, x29
    eor x29, x15, x9
    eor x9, x10, x0, ror #63
    eor x10, x15, x6
    eor x0, x15, x17
    eor x6, x15, x21, ror #63
    eor x17, x2, x5
    eor x15, x2, x28
    eor x21, x2, x8, ror #63
    eor x5, x2, x19
    eor x28, x2, x23
    eor x8, x11, x4
    eor x19, x11, x22
    eor x2, x11, x30, ror #63
    eor x23, x11, x14
    eor x4, x11, x16
    eor x22, x3, x26, ror #63
    eor x30, x3, x1
    eor x14, x3, x18
    bic x11, x2, x25, ror #63
    eor x16, x3, x24
    eor x26, x3, x7
    bic x1, x25, x17, ror #44
    ror x18, x10, #43
    ror x24, x26, #50
    eor x3, x17, x11, ror #21
    bic x7, x18, x2, ror #21
    bic x10, x24, x18
    bic x26, x17, x24
    eor x11, x10, x2, ror #21
    eor x17, x18, x26
    ldr x10, round_constants + 56
    eor x2, x7, x25, ror #20
    ror x18, x13, #36
    ror x26, x21, #61
    eor x7, x24, x1, ror #20
    ror x25, x20, #19
    ror x13, x4, #3
    bic x21, x26, x14, ror #44
    bic x24, x25, x26
    bic x1, x13, x25
    eor x20, x3, x10
    eor x4, x24, x14, ror #44
    eor x3, x26, x1
    eor x10, x18, x21
    bic x24, x18, x13
    bic x26, x14, x18, ror #20
    eor x1, x25, x24
    ror x21, x6, #40
    bic x14, x19, x12, ror #5
    eor x18, x13, x26, ror #44
    ror x25, x16, #57
    ror x24, x28, #47
    bic x6, x21, x19, ror #59
    bic x13, x25, x21
    bic x26, x24, x25
    eor x16, x13, x19, ror #59
    eor x28, x21, x26
    bic x13, x12, x24
    eor x19, x12, x6
    eor x21, x25, x13
    eor x26, x24, x14, ror #59
    ror x12, x30, #37
    ror x6, x9, #54
    ror x25, x23, #49
    ror x13, x0, #8
    bic x24, x6, x15, ror #28
    bic x14, x25, x6
    bic x30, x13, x25
    bic x9, x15, x12, ror #36
    eor x23, x12, x24
    eor x0, x14, x15, ror #28
    eor x24, x6, x30
    bic x14, x12, x13
    eor x15, x13, x9, ror #28
    ror x6, x8, #2
    eor x30, x25, x14
    ror x12, x22, #25
    bic x13, x29, x6, ror #55
    ror x9, x5, #23
    ror x8, x27, #62
    bic x25, x12, x29, ror #9
    bic x14, x9, x12
    bic x22, x8, x9
    eor x5, x8, x13, ror #9
    eor x27, x6, x25
    eor x13, x14, x29, ror #9
    eor x25, x12, x22
    bic x14, x6, x8
    eor x29, x20, x10
    eor x12, x9, x14
    eor x22, x2, x4
    eor x6, x29, x19, ror #63
    eor x8, x11, x3
    eor x9, x17, x1
    eor x14, x22, x16, ror #63
    eor x29, x7, x18
    eor x22, x8, x28, ror #63
    eor x8, x6, x23
    eor x6, x9, x21, ror #63
    eor x9, x14, x0
    eor x14, x8, x27
    eor x8, x29, x26, ror #63
    eor x29, x22, x24
    eor x22, x9, x13
    eor x9, x6, x30
    eor x6, x29, x25
    eor x29, x8, x15
    eor x8, x9, x12
    eor x9, x14, x6, ror #63
    eor x29, x29, x5
    eor x14, x8, x14, ror #63
    eor x6, x6, x29, ror #63
    eor x2, x9, x2
    eor x4, x9, x4
    eor x29, x29, x22, ror #63
    eor x0, x9, x0
    eor x13, x9, x13
    eor x22, x22, x8, ror #63
    eor x8, x6, x17
    eor x17, x6, x1
    eor x1, x9, x16, ror #63
    eor x9, x6, x30
    eor x16, x6, x12
    eor x30, x6, x21, ror #63
    eor x12, x29, x20
    eor x6, x29, x10
    eor x21, x29, x19, ror #63
    eor x20, x29, x23
    eor x10, x29, x27
    eor x19, x22, x11
    eor x23, x22, x3
    eor x29, x22, x28, ror #63
    eor x27, x22, x24
    eor x11, x22, x25
    eor x3, x14, x26, ror #63
    eor x28, x14, x7
    eor x24, x14, x18
    bic x22, x29, x4, ror #63
    eor x25, x14, x15
    eor x26, x14, x5
    bic x7, x4, x12, ror #44
    ror x18, x9, #43
    ror x15, x26, #50
    eor x14, x12, x22, ror #21
    bic x5, x18, x29, ror #21
    bic x9, x15, x18
    bic x26, x12, x15
    eor x22, x9, x29, ror #21
    eor x12, x18, x26
    ldr x9, round_constants + 64
    eor x29, x5, x4, ror #20
    ror x18, x8, #36
    ror x26, x21, #61
    eor x5, x15, x7, ror #20
    ror x4, x0, #19
    ror x8, x11, #3
    bic x21, x26, x24, ror #44
    bic x15, x4, x26
    bic x7, x8, x4
    eor x0, x14, x9
    eor x11, x15, x24, ror #44
    eor x14, x26, x7
    eor x9, x18, x21
    bic x15, x18, x8
    bic x26, x24, x18, ror #20
    eor x7, x4, x15
    ror x21, x30, #40
    bic x24, x23, x2, ror #5
    eor x18, x8, x26, ror #44
    ror x4, x25, #57
    ror x15, x10, #47
    bic x30, x21, x23, ror #59
    bic x8, x4, x21
    bic x26, x15, x4
    eor x25, x8, x23, ror #59
    eor x10, x21, x26
    bic x8, x2, x15
    eor x23, x2, x30
    eor x21, x4, x8
    eor x26, x15, x24, ror #59
    ror x2, x28, #37
    ror x30, x1, #54
    ror x4, x27, #49
    ror x8, x16, #8
    bic x15, x30, x6, ror #28
    bic x24, x4, x30
    bic x28, x8, x4
    bic x1, x6, x2, ror #36
    eor x27, x2, x15
    eor x16, x24, x6, ror #28
    eor x15, x30, x28
    bic x24, x2, x8
    eor x6, x8, x1, ror #28
    ror x30, x19, #2
    eor x28, x4, x24
    ror x2, x3, #25
    bic x8, x17, x30, ror #55
    ror x1, x20, #23
    ror x19, x13, #62
    bic x4, x2, x17, ror #9
    bic x24, x1, x2
    bic x3, x19, x1
    eor x20, x19, x8, ror #9
    eor x13, x30, x4
    eor x8, x24, x17, ror #9
    eor x4, x2, x3
    bic x24, x30, x19
    eor x17, x0, x9
    eor x2, x1, x24
    eor x3, x29, x11
    eor x30, x17, x23, ror #63
    eor x19, x22, x14
    eor x1, x12, x7
    eor x24, x3, x25, ror #63
    eor x17, x5, x18
    eor x3, x19, x10, ror #63
    eor x19, x30, x27
    eor x30, x1, x21, ror #63
    eor x1, x24, x16
    eor x24, x19, x13
    eor x19, x17, x26, ror #63
    eor x17, x3, x15
    eor x3, x1, x8
    eor x1, x30, x28
    eor x30, x17, x4
    eor x17, x19, x6
    eor x19, x1, x2
    eor x1, x24, x30, ror #63
    eor x17, x17, x20
    eor x24, x19, x24, ror #63
    eor x30, x30, x17, ror #63
    eor x29, x1, x29
    eor x11, x1, x11
    eor x17, x17, x3, ror #63
    eor x16, x1, x16
    eor x8, x1, x8
    eor x3, x3, x19, ror #63
    eor x19, x30, x12
    eor x12, x30, x7
    eor x7, x1, x25, ror #63
    eor x1, x30, x28
    eor x25, x30, x2
    eor x28, x30, x21, ror #63
    eor x2, x17, x0
    eor x30, x17, x9
    eor x21, x17, x23, ror #63
    eor x0, x17, x27
    eor x9, x17, x13
    eor x23, x3, x22
    eor x27, x3, x14
    eor x17, x3, x10, ror #63
    eor x13, x3, x15
    eor x22, x3, x4
    eor x14, x24, x26, ror #63
    eor x10, x24, x5
    eor x15, x24, x18
    bic x3, x17, x11, ror #63
    eor x4, x24, x6
    eor x26, x24, x20
    bic x5, x11, x2, ror #44
    ror x18, x1, #43
    ror x6, x26, #50
    eor x24, x2, x3, ror #21
    bic x20, x18, x17, ror #21
    bic x1, x6, x18
    bic x26, x2, x6
    eor x3, x1, x17, ror #21
    eor x2, x18, x26
    ldr x1, round_constants + 72
    eor x17, x20, x11, ror #20
    ror x18, x19, #36
    ror x26, x21, #61
    eor x20, x6, x5, ror #20
    ror x11, x16, #19
    ror x19, x22, #3
    bic x21, x26, x15, ror #44
    bic x6, x11, x26
    bic x5, x19, x11
    eor x16, x24, x1
    eor x22, x6, x15, ror #44
    eor x24, x26, x5
    eor x1, x18, x21
    bic x6, x18, x19
    bic x26, x15, x18, ror #20
    eor x5, x11, x6
    ror x21, x28, #40
    bic x15, x27, x29, ror #5
    eor x18, x19, x26, ror #44
    ror x11, x4, #57
    ror x6, x9, #47
    bic x28, x21, x27, ror #59
    bic x19, x11, x21
    bic x26, x6, x11
    eor x4, x19, x27, ror #59
    eor x9, x21, x26
    bic x19, x29, x6
    eor x27, x29, x28
    eor x21, x11, x19
    eor x26, x6, x15, ror #59
    ror x29, x10, #37
    ror x28, x7, #54
    ror x11, x13, #49
    ror x19, x25, #8
    bic x6, x28, x30, ror #28
    bic x15, x11, x28
    bic x10, x19, x11
    bic x7, x30, x29, ror #36
    eor x13, x29, x6
    eor x25, x15, x30, ror #28
    eor x6, x28, x10
    bic x15, x29, x19
    eor x30, x19, x7, ror #28
    ror x28, x23, #2
    eor x10, x11, x15
    ror x29, x14, #25
    bic x19, x12, x28, ror #55
    ror x7, x0, #23
    ror x23, x8, #62
    bic x11, x29, x12, ror #9
    bic x15, x7, x29
    bic x14, x23, x7
    eor x0, x23, x19, ror #9
    eor x8, x28, x11
    eor x19, x15, x12, ror #9
    eor x11, x29, x14
    bic x15, x28, x23
    eor x12, x16, x1
    eor x29, x7, x15
    eor x14, x17, x22
    eor x28, x12, x27, ror #63
    eor x23, x3, x24
    eor x7, x2, x5
    eor x15, x14, x4, ror #63
    eor x12, x20, x18
    eor x14, x23, x9, ror #63
    eor x23, x28, x13
    eor x28, x7, x21, ror #63
    eor x7, x15, x25
    eor x15, x23, x8
    eor x23, x12, x26, ror #63
    eor x12, x14, x6
    eor x14, x7, x19
    eor x7, x28, x10
    eor x28, x12, x11
    eor x12, x23, x30
    eor x23, x7, x29
    eor x7, x15, x28, ror #63
    eor x12, x12, x0
    eor x15, x23, x15, ror #63
    eor x28, x28, x12, ror #63
    eor x17, x7, x17
    eor x22, x7, x22
    eor x12, x12, x14, ror #63
    eor x25, x7, x25
    eor x19, x7, x19
    eor x14, x14, x23, ror #63
    eor x23, x28, x2
    eor x2, x28, x5
    eor x5, x7, x4, ror #63
    eor x7, x28, x10
    eor x4, x28, x29
    eor x10, x28, x21, ror #63
    eor x29, x12, x16
    eor x28, x12, x1
    eor x21, x12, x27, ror #63
    eor x16, x12, x13
    eor x1, x12, x8
    eor x27, x14, x3
    eor x13, x14, x24
    eor x12, x14, x9, ror #63
    eor x8, x14, x6
    eor x3, x14, x11
    eor x24, x15, x26, ror #63
    eor x9, x15, x20
    eor x6, x15, x18
    bic x14, x12, x22, ror #63
    eor x11, x15, x30
    eor x26, x15, x0
    bic x20, x22, x29, ror #44
    ror x18, x7, #43
    ror x30, x26, #50
    eor x15, x29, x14, ror #21
    bic x0, x18, x12, ror #21
    bic x7, x30, x18
    bic x26, x29, x30
    eor x14, x7, x12, ror #21
    eor x29, x18, x26
    ldr x7, round_constants + 80
    eor x12, x0, x22, ror #20
    ror x18, x23, #36
    ror x26, x21, #61
    eor x0, x30, x20, ror #20
    ror x22, x25, #19
    ror x23, x3, #3
    bic x21, x26, x6, ror #44
    bic x30, x22, x26
    bic x20, x23, x22
    eor x25, x15, x7
    eor x3, x30, x6, ror #44
    eor x15, x26, x20
    eor x7, x18, x21
    bic x30, x18, x23
    bic x26, x6, x18, ror #20
    eor x20, x22, x30
    ror x21, x10, #40
    bic x6, x13, x17, ror #5
    eor x18, x23, x26, ror #44
    ror x22, x11, #57
    ror x30, x1, #47
    bic x10, x21, x13, ror #59
    bic x23, x22, x21
    bic x26, x30, x22
    eor x11, x23, x13, ror #59
    eor x1, x21, x26
    bic x23, x17, x30
    eor x13, x17, x10
    eor x21, x22, x23
    eor x26, x30, x6, ror #59
    ror x17, x9, #37
    ror x10, x5, #54
    ror x22, x8, #49
    ror x23, x4, #8
    bic x30, x10, x28, ror #28
    bic x6, x22, x10
    bic x9, x23, x22
    bic x5, x28, x17, ror #36
    eor x8, x17, x30
    eor x4, x6, x28, ror #28
    eor x30, x10, x9
    bic x6, x17, x23
    eor x28, x23, x5, ror #28
    ror x10, x27, #2
    eor x9, x22, x6
    ror x17, x24, #25
    bic x23, x2, x10, ror #55
    ror x5, x16, #23
    ror x27, x19, #62
    bic x22, x17, x2, ror #9
    bic x6, x5, x17
    bic x24, x27, x5
    eor x16, x27, x23, ror #9
    eor x19, x10, x22
    eor x23, x6, x2, ror #9
    eor x22, x17, x24
    bic x6, x10, x27
    eor x2, x25, x7
    eor x17, x5, x6
    eor x24, x12, x3
    eor x10, x2, x13, ror #63
    eor x27, x14, x15
    eor x5, x29, x20
    eor x6, x24, x11, ror #63
    eor x2, x0, x18
    eor x24, x27, x1, ror #63
    eor x27, x10, x8
    eor x10, x5, x21, ror #63
    eor x5, x6, x4
    eor x6, x27, x19
    eor x27, x2, x26, ror #63
    eor x2, x24, x30
    eor x24, x5, x23
    eor x5, x10, x9
    eor x10, x2, x22
    eor x2, x27, x28
    eor x27, x5, x17
    eor x5, x6, x10, ror #63
    eor x2, x2, x16
    eor x6, x27, x6, ror #63
    eor x10, x10, x2, ror #63
    eor x12, x5, x12
    eor x3, x5, x3
    eor x2, x2, x24, ror #63
    eor x4, x5, x4
    eor x23, x5, x23
    eor x24, x24, x27, ror #63
    eor x27, x10, x29
    eor x29, x10, x20
    eor x20, x5, x11, ror #63
    eor x5, x10, x9
    eor x11, x10, x17
    eor x9, x10, x21, ror #63
    eor x17, x2, x25
    eor x10, x2, x7
    eor x21, x2, x13, ror #63
    eor x25, x2, x8
    eor x7, x2, x19
    eor x13, x24, x14
    eor x8, x24, x15
    eor x2, x24, x1, ror #63
    eor x19, x24, x30
    eor x14, x24, x22
    eor x15, x6, x26, ror #63
    eor x1, x6, x0
    eor x30, x6, x18
    bic x24, x2, x3, ror #63
    eor x22, x6, x28
    eor x26, x6, x16
    bic x0, x3, x17, ror #44
    ror x18, x5, #43
    ror x28, x26, #50
    eor x6, x17, x24, ror #21
    bic x16, x18, x2, ror #21
    bic x5, x28, x18
    bic x26, x17, x28
    eor x24, x5, x2, ror #21
    eor x17, x18, x26
    ldr x5, round_constants + 88
    eor x2, x16, x3, ror #20
    ror x18, x27, #36
    ror x26, x21, #61
    eor x16, x28, x0, ror #20
    ror x3, x4, #19
    ror x27, x14, #3
    bic x21, x26, x30, ror #44
    bic x28, x3, x26
    bic x0, x27, x3
    eor x4, x6, x5
    eor x14, x28, x30, ror #44
    eor x6, x26, x0
    eor x5, x18, x21
    bic x28, x18, x27
    bic x26, x30, x18, ror #20
    eor x0, x3, x28
    ror x21, x9, #40
    bic x30, x8, x12, ror #5
    eor x18, x27, x26, ror #44
    ror x3, x22, #57
    ror x28, x7, #47
    bic x9, x21, x8, ror #59
    bic x27, x3, x21
    bic x26, x28, x3
    eor x22, x27, x8, ror #59
    eor x7, x21, x26
    bic x27, x12, x28
    eor x8, x12, x9
    eor x21, x3, x27
    eor x26, x28, x30, ror #59
    ror x12, x1, #37
    ror x9, x20, #54
    ror x3, x19, #49
    ror x27, x11, #8
    bic x28, x9, x10, ror #28
    bic x30, x3, x9
    bic x1, x27, x3
    bic x20, x10, x12, ror #36
    eor x19, x12, x28
    eor x11, x30, x10, ror #28
    eor x28, x9, x1
    bic x30, x12, x27
    eor x10, x27, x20, ror #28
    ror x9, x13, #2
    eor x1, x3, x30
    ror x12, x15, #25
    bic x27, x29, x9, ror #55
    ror x20, x25, #23
    ror x13, x23, #62
    bic x3, x12, x29, ror #9
    bic x30, x20, x12
    bic x15, x13, x20
    eor x25, x13, x27, ror #9
    eor x23, x9, x3
    eor x27, x30, x29, ror #9
    eor x3, x12, x15
    bic x30, x9, x13
    eor x29, x4, x5
    eor x12, x20, x30
    eor x15, x2, x14
    eor x9, x29, x8, ror #63
    eor x13, x24, x6
    eor x20, x17, x0
    eor x30, x15, x22, ror #63
    eor x29, x16, x18
    eor x15, x13, x7, ror #63
    eor x13, x9, x19
    eor x9, x20, x21, ror #63
    eor x20, x30, x11
    eor x30, x13, x23
    eor x13, x29, x26, ror #63
    eor x29, x15, x28
    eor x15, x20, x27
    eor x20, x9, x1
    eor x9, x29, x3
    eor x29, x13, x10
    eor x13, x20, x12
    eor x20, x30, x9, ror #63
    eor x29, x29, x25
    eor x30, x13, x30, ror #63
    eor x9, x9, x29, ror #63
    eor x2, x20, x2
    eor x14, x20, x14
    eor x29, x29, x15, ror #63
    eor x11, x20, x11
    eor x27, x20, x27
    eor x15, x15, x13, ror #63
    eor x13, x9, x17
    eor x17, x9, x0
    eor x0, x20, x22, ror #63
    eor x20, x9, x1
    eor x22, x9, x12
    eor x1, x9, x21, ror #63
    eor x12, x29, x4
    eor x9, x29, x5
    eor x21, x29, x8, ror #63
    eor x4, x29, x19
    eor x5, x29, x23
    eor x8, x15, x24
    eor x19, x15, x6
    eor x29, x15, x7, ror #63
    eor x23, x15, x28
    eor x24, x15, x3
    eor x6, x30, x26, ror #63
    eor x7, x30, x16
    eor x28, x30, x18
    bic x15, x29, x14, ror #63
    eor x3, x30, x10
    eor x26, x30, x25
    bic x16, x14, x12, ror #44
    ror x18, x20, #43
    ror x10, x26, #50
    eor x30, x12, x15, ror #21
    bic x25, x18, x29, ror #21
    bic x20, x10, x18
    bic x26, x12, x10
    eor x15, x20, x29, ror #21
    eor x12, x18, x26
    ldr x20, round_constants + 96
    eor x29, x25, x14, ror #20
    ror x18, x13, #36
    ror x26, x21, #61
    eor x25, x10, x16, ror #20
    ror x14, x11, #19
    ror x13, x24, #3
    bic x21, x26, x28, ror #44
    bic x10, x14, x26
    bic x16, x13, x14
    eor x11, x30, x20
    eor x24, x10, x28, ror #44
    eor x30, x26, x16
    eor x20, x18, x21
    bic x10, x18, x13
    bic x26, x28, x18, ror #20
    eor x16, x14, x10
    ror x21, x1, #40
    bic x28, x19, x2, ror #5
    eor x18, x13, x26, ror #44
    ror x14, x3, #57
    ror x10, x5, #47
    bic x1, x21, x19, ror #59
    bic x13, x14, x21
    bic x26, x10, x14
    eor x3, x13, x19, ror #59
    eor x5, x21, x26
    bic x13, x2, x10
    eor x19, x2, x1
    eor x21, x14, x13
    eor x26, x10, x28, ror #59
    ror x2, x7, #37
    ror x1, x0, #54
    ror x14, x23, #49
    ror x13, x22, #8
    bic x10, x1, x9, ror #28
    bic x28, x14, x1
    bic x7, x13, x14
    bic x0, x9, x2, ror #36
    eor x23, x2, x10
    eor x22, x28, x9, ror #28
    eor x10, x1, x7
    bic x28, x2, x13
    eor x9, x13, x0, ror #28
    ror x1, x8, #2
    eor x7, x14, x28
    ror x2, x6, #25
    bic x13, x17, x1, ror #55
    ror x0, x4, #23
    ror x8, x27, #62
    bic x14, x2, x17, ror #9
    bic x28, x0, x2
    bic x6, x8, x0
    eor x4, x8, x13, ror #9
    eor x27, x1, x14
    eor x13, x28, x17, ror #9
    eor x14, x2, x6
    bic x28, x1, x8
    eor x17, x11, x20
    eor x2, x0, x28
    eor x6, x29, x24
    eor x1, x17, x19, ror #63
    eor x8, x15, x30
    eor x0, x12, x16
    eor x28, x6, x3, ror #63
    eor x17, x25, x18
    eor x6, x8, x5, ror #63
    eor x8, x1, x23
    eor x1, x0, x21, ror #63
    eor x0, x28, x22
    eor x28, x8, x27
    eor x8, x17, x26, ror #63
    eor x17, x6, x10
    eor x6, x0, x13
    eor x0, x1, x7
    eor x1, x17, x14
    eor x17, x8, x9
    eor x8, x0, x2
    eor x0, x28, x1, ror #63
    eor x17, x17, x4
    eor x28, x8, x28, ror #63
    eor x1, x1, x17, ror #63
    eor x29, x0, x29
    eor x24, x0, x24
    eor x17, x17, x6, ror #63
    eor x22, x0, x22
    eor x13, x0, x13
    eor x6, x6, x8, ror #63
    eor x8, x1, x12
    eor x12, x1, x16
    eor x16, x0, x3, ror #63
    eor x0, x1, x7
    eor x3, x1, x2
    eor x7, x1, x21, ror #63
    eor x2, x17, x11
    eor x1, x17, x20
    eor x21, x17, x19, ror #63
    eor x11, x17, x23
    eor x20, x17, x27
    eor x19, x6, x15
    eor x23, x6, x30
    eor x17, x6, x5, ror #63
    eor x27, x6, x10
    eor x15, x6, x14
    eor x30, x28, x26, ror #63
    eor x5, x28, x25
    eor x10, x28, x18
    bic x6, x17, x24, ror #63
    eor x14, x28, x9
    eor x26, x28, x4
    bic x25, x24, x2, ror #44
    ror x18, x0, #43
    ror x9, x26, #50
    eor x28, x2, x6, ror #21
    bic x4, x18, x17, ror #21
    bic x0, x9, x18
    bic x26, x2, x9
    eor x6, x0, x17, ror #21
    eor x2, x18, x26
    ldr x0, round_constants + 104
    eor x17, x4, x24, ror #20
    ror x18, x8, #36
    ror x26, x21, #61
    eor x4, x9, x25, ror #20
    ror x24, x22, #19
    ror x8, x15, #3
    bic x21, x26, x10, ror #44
    bic x9, x24, x26
    bic x25, x8, x24
    eor x22, x28, x0
    eor x15, x9, x10, ror #44
    eor x28, x26, x25
    eor x0, x18, x21
    bic x9, x18, x8
    bic x26, x10, x18, ror #20
    eor x25, x24, x9
    ror x21, x7, #40
    bic x10, x23, x29, ror #5
    eor x18, x8, x26, ror #44
    ror x24, x14, #57
    ror x9, x20, #47
    bic x7, x21, x23, ror #59
    bic x8, x24, x21
    bic x26, x9, x24
    eor x14, x8, x23, ror #59
    eor x20, x21, x26
    bic x8, x29, x9
    eor x23, x29, x7
    eor x21, x24, x8
    eor x26, x9, x10, ror #59
    ror x29, x5, #37
    ror x7, x16, #54
    ror x24, x27, #49
    ror x8, x3, #8
    bic x9, x7, x1, ror #28
    bic x10, x24, x7
    bic x5, x8, x24
    bic x16, x1, x29, ror #36
    eor x27, x29, x9
    eor x3, x10, x1, ror #28
    eor x9, x7, x5
    bic x10, x29, x8
    eor x1, x8, x16, ror #28
    ror x7, x19, #2
    eor x5, x24, x10
    ror x29, x30, #25
    bic x8, x12, x7, ror #55
    ror x16, x11, #23
    ror x19, x13, #62
    bic x24, x29, x12, ror #9
    bic x10, x16, x29
    bic x30, x19, x16
    eor x11, x19, x8, ror #9
    eor x13, x7, x24
    eor x8, x10, x12, ror #9
    eor x24, x29, x30
    bic x10, x7, x19
    eor x12, x22, x0
    eor x29, x16, x10
    eor x30, x17, x15
    eor x7, x12, x23, ror #63
    eor x19, x6, x28
    eor x16, x2, x25
    eor x10, x30, x14, ror #63
    eor x12, x4, x18
    eor x30, x19, x20, ror #63
    eor x19, x7, x27
    eor x7, x16, x21, ror #63
    eor x16, x10, x3
    eor x10, x19, x13
    eor x19, x12, x26, ror #63
    eor x12, x30, x9
    eor x30, x16, x8
    eor x16, x7, x5
    eor x7, x12, x24
    eor x12, x19, x1
    eor x19, x16, x29
    eor x16, x10, x7, ror #63
    eor x12, x12, x11
    eor x10, x19, x10, ror #63
    eor x7, x7, x12, ror #63
    eor x17, x16, x17
    eor x15, x16, x15
    eor x12, x12, x30, ror #63
    eor x3, x16, x3
    eor x8, x16, x8
    eor x30, x30, x19, ror #63
    eor x19, x7, x2
    eor x2, x7, x25
    eor x25, x16, x14, ror #63
    eor x16, x7, x5
    eor x14, x7, x29
    eor x5, x7, x21, ror #63
    eor x29, x12, x22
    eor x7, x12, x0
    eor x21, x12, x23, ror #63
    eor x22, x12, x27
    eor x0, x12, x13
    eor x23, x30, x6
    eor x27, x30, x28
    eor x12, x30, x20, ror #63
    eor x13, x30, x9
    eor x6, x30, x24
    eor x28, x10, x26, ror #63
    eor x20, x10, x4
    eor x9, x10, x18
    bic x30, x12, x15, ror #63
    eor x24, x10, x1
    eor x26, x10, x11
    bic x4, x15, x29, ror #44
    ror x18, x16, #43
    ror x1, x26, #50
    eor x10, x29, x30, ror #21
    bic x11, x18, x12, ror #21
    bic x16, x1, x18
    bic x26, x29, x1
    eor x30, x16, x12, ror #21
    eor x29, x18, x26
    ldr x16, round_constants + 112
    eor x12, x11, x15, ror #20
    ror x18, x19, #36
    ror x26, x21, #61
    eor x11, x1, x4, ror #20
    ror x15, x3, #19
    ror x19, x6, #3
    bic x21, x26, x9, ror #44
    bic x1, x15, x26
    bic x4, x19, x15
    eor x3, x10, x16
    eor x6, x1, x9, ror #44
    eor x10, x26, x4
    eor x16, x18, x21
    bic x1, x18, x19
    bic x26, x9, x18, ror #20
    eor x4, x15, x1
    ror x21, x5, #40
    bic x9, x27, x17, ror #5
    eor x18, x19, x26, ror #44
    ror x15, x24, #57
    ror x1, x0, #47
    bic x5, x21, x27, ror #59
    bic x19, x15, x21
    bic x26, x1, x15
    eor x24, x19, x27, ror #59
    eor x0, x21, x26
    bic x19, x17, x1
    eor x27, x17, x5
    eor x21, x15, x19
    eor x26, x1, x9, ror #59
    ror x17, x20, #37
    ror x5, x25, #54
    ror x15, x13, #49
    ror x19, x14, #8
    bic x1, x5, x7, ror #28
    bic x9, x15, x5
    bic x20, x19, x15
    bic x25, x7, x17, ror #36
    eor x13, x17, x1
    eor x14, x9, x7, ror #28
    eor x1, x5, x20
    bic x9, x17, x19
    eor x7, x19, x25, ror #28
    ror x5, x23, #2
    eor x20, x15, x9
    ror x17, x28, #25
    bic x19, x2, x5, ror #55
    ror x25, x22, #23
    ror x23, x8, #62
    bic x15, x17, x2, ror #9
    bic x9, x25, x17
    bic x28, x23, x25
    eor x22, x23, x19, ror #9
    eor x8, x5, x15
    eor x19, x9, x2, ror #9
    eor x15, x17, x28
    bic x9, x5, x23
    eor x2, x3, x16
    eor x17, x25, x9
    eor x28, x12, x6
    eor x5, x2, x27, ror #63
    eor x23, x30, x10
    eor x25, x29, x4
    eor x9, x28, x24, ror #63
    eor x2, x11, x18
    eor x28, x23, x0, ror #63
    eor x23, x5, x13
    eor x5, x25, x21, ror #63
    eor x25, x9, x14
    eor x9, x23, x8
    eor x23, x2, x26, ror #63
    eor x2, x28, x1
    eor x28, x25, x19
    eor x25, x5, x20
    eor x5, x2, x15
    eor x2, x23, x7
    eor x23, x25, x17
    eor x25, x9, x5, ror #63
    eor x2, x2, x22
    eor x9, x23, x9, ror #63
    eor x5, x5, x2, ror #63
    eor x12, x25, x12
    eor x6, x25, x6
    eor x2, x2, x28, ror #63
    eor x14, x25, x14
    eor x19, x25, x19
    eor x28, x28, x23, ror #63
    eor x23, x5, x29
    eor x29, x5, x4
    eor x4, x25, x24, ror #63
    eor x25, x5, x20
    eor x24, x5, x17
    eor x20, x5, x21, ror #63
    eor x17, x2, x3
    eor x5, x2, x16
    eor x21, x2, x27, ror #63
    eor x3, x2, x13
    eor x16, x2, x8
    eor x27, x28, x30
    eor x13, x28, x10
    eor x2, x28, x0, ror #63
    eor x8, x28, x1
    eor x30, x28, x15
    eor x10, x9, x26, ror #63
    eor x0, x9, x11
    eor x1, x9, x18
    bic x28, x2, x6, ror #63
    eor x15, x9, x7
    eor x26, x9, x22
    bic x11, x6, x17, ror #44
    ror x18, x25, #43
    ror x7, x26, #50
    eor x9, x17, x28, ror #21
    bic x22, x18, x2, ror #21
    bic x25, x7, x18
    bic x26, x17, x7
    eor x28, x25, x2, ror #21
    eor x17, x18, x26
    ldr x25, round_constants + 120
    eor x2, x22, x6, ror #20
    ror x18, x23, #36
    ror x26, x21, #61
    eor x22, x7, x11, ror #20
    ror x6, x14, #19
    ror x23, x30, #3
    bic x21, x26, x1, ror #44
    bic x7, x6, x26
    bic x11, x23, x6
    eor x14, x9, x25
    eor x30, x7, x1, ror #44
    eor x9, x26, x11
    eor x25, x18, x21
    bic x7, x18, x23
    bic x26, x1, x18, ror #20
    eor x11, x6, x7
    ror x21, x20, #40
    bic x1, x13, x12, ror #5
    eor x18, x23, x26, ror #44
    ror x6, x15, #57
    ror x7, x16, #47
    bic x20, x21, x13, ror #59
    bic x23, x6, x21
    bic x26, x7, x6
    eor x15, x23, x13, ror #59
    eor x16, x21, x26
    bic x23, x12, x7
    eor x13, x12, x20
    eor x21, x6, x23
    eor x26, x7, x1, ror #59
    ror x12, x0, #37
    ror x20, x4, #54
    ror x6, x8, #49
    ror x23, x24, #8
    bic x7, x20, x5, ror #28
    bic x1, x6, x20
    bic x0, x23, x6
    bic x4, x5, x12, ror #36
    eor x8, x12, x7
    eor x24, x1, x5, ror #28
    eor x7, x20, x0
    bic x1, x12, x23
    eor x5, x23, x4, ror #28
    ror x20, x27, #2
    eor x0, x6, x1
    ror x12, x10, #25
    bic x23, x29, x20, ror #55
    ror x4, x3, #23
    ror x27, x19, #62
    bic x6, x12, x29, ror #9
    bic x1, x4, x12
    bic x10, x27, x4
    eor x3, x27, x23, ror #9
    eor x19, x20, x6
    eor x23, x1, x29, ror #9
    eor x6, x12, x10
    bic x1, x20, x27
    eor x29, x14, x25
    eor x12, x4, x1
    eor x10, x2, x30
    eor x20, x29, x13, ror #63
    eor x27, x28, x9
    eor x4, x17, x11
    eor x1, x10, x15, ror #63
    eor x29, x22, x18
    eor x10, x27, x16, ror #63
    eor x27, x20, x8
    eor x20, x4, x21, ror #63
    eor x4, x1, x24
    eor x1, x27, x19
    eor x27, x29, x26, ror #63
    eor x29, x10, x7
    eor x10, x4, x23
    eor x4, x20, x0
    eor x20, x29, x6
    eor x29, x27, x5
    eor x27, x4, x12
    eor x4, x1, x20, ror #63
    eor x29, x29, x3
    eor x1, x27, x1, ror #63
    eor x20, x20, x29, ror #63
    eor x2, x4, x2
    eor x30, x4, x30
    eor x29, x29, x10, ror #63
    eor x24, x4, x24
    eor x23, x4, x23
    eor x10, x10, x27, ror #63
    eor x27, x20, x17
    eor x17, x20, x11
    eor x11, x4, x15, ror #63
    eor x4, x20, x0
    eor x15, x20, x12
    eor x0, x20, x21, ror #63
    eor x12, x29, x14
    eor x20, x29, x25
    eor x21, x29, x13, ror #63
    eor x14, x29, x8
    eor x25, x29, x19
    eor x13, x10, x28
    eor x8, x10, x9
    eor x29, x10, x16, ror #63
    eor x19, x10, x7
    eor x28, x10, x6
    eor x9, x1, x26, ror #63
    eor x16, x1, x22
    eor x7, x1, x18
    bic x10, x29, x30, ror #63
    eor x6, x1, x5
    eor x26, x1, x3
    bic x22, x30, x12, ror #44
    ror x18, x4, #43
    ror x5, x26, #50
    eor x1, x12, x10, ror #21
    bic x3, x18, x29, ror #21
    bic x4, x5, x18
    bic x26, x12, x5
    eor x10, x4, x29, ror #21
    eor x12, x18, x26
    ldr x4, round_constants + 128
    eor x29, x3, x30, ror #20
    ror x18, x27, #36
    ror x26, x21, #61
    eor x3, x5, x22, ror #20
    ror x30, x24, #19
    ror x27, x28, #3
    bic x21, x26, x7, ror #44
    bic x5, x30, x26
    bic x22, x27, x30
    eor x24, x1, x4
    eor x28, x5, x7, ror #44
    eor x1, x26, x22
    eor x4, x18, x21
    bic x5, x18, x27
    bic x26, x7, x18, ror #20
    eor x22, x30, x5
    ror x21, x0, #40
    bic x7, x8, x2, ror #5
    eor x18, x27, x26, ror #44
    ror x30, x6, #57
    ror x5, x25, #47
    bic x0, x21, x8, ror #59
    bic x27, x30, x21
    bic x26, x5, x30
    eor x6, x27, x8, ror #59
    eor x25, x21, x26
    bic x27, x2, x5
    eor x8, x2, x0
    eor x21, x30, x27
    eor x26, x5, x7, ror #59
    ror x2, x16, #37
    ror x0, x11, #54
    ror x30, x19, #49
    ror x27, x15, #8
    bic x5, x0, x20, ror #28
    bic x7, x30, x0
    bic x16, x27, x30
    bic x11, x20, x2, ror #36
    eor x19, x2, x5
    eor x15, x7, x20, ror #28
    eor x5, x0, x16
    bic x7, x2, x27
    eor x20, x27, x11, ror #28
    ror x0, x13, #2
    eor x16, x30, x7
    ror x2, x9, #25
    bic x27, x17, x0, ror #55
    ror x11, x14, #23
    ror x13, x23, #62
    bic x30, x2, x17, ror #9
    bic x7, x11, x2
    bic x9, x13, x11
    eor x14, x13, x27, ror #9
    eor x23, x0, x30
    eor x27, x7, x17, ror #9
    eor x30, x2, x9
    bic x7, x0, x13
    eor x17, x24, x4
    eor x2, x11, x7
    eor x9, x29, x28
    eor x0, x17, x8, ror #63
    eor x13, x10, x1
    eor x11, x12, x22
    eor x7, x9, x6, ror #63
    eor x17, x3, x18
    eor x9, x13, x25, ror #63
    eor x13, x0, x19
    eor x0, x11, x21, ror #63
    eor x11, x7, x15
    eor x7, x13, x23
    eor x13, x17, x26, ror #63
    eor x17, x9, x5
    eor x9, x11, x27
    eor x11, x0, x16
    eor x0, x17, x30
    eor x17, x13, x20
    eor x13, x11, x2
    eor x11, x7, x0, ror #63
    eor x17, x17, x14
    eor x7, x13, x7, ror #63
    eor x0, x0, x17, ror #63
    eor x29, x11, x29
    eor x28, x11, x28
    eor x17, x17, x9, ror #63
    eor x15, x11, x15
    eor x27, x11, x27
    eor x9, x9, x13, ror #63
    eor x13, x0, x12
    eor x12, x0, x22
    eor x22, x11, x6, ror #63
    eor x11, x0, x16
    eor x6, x0, x2
    eor x16, x0, x21, ror #63
    eor x2, x17, x24
    eor x0, x17, x4
    eor x21, x17, x8, ror #63
    eor x24, x17, x19
    eor x4, x17, x23
    eor x8, x9, x10
    eor x19, x9, x1
    eor x17, x9, x25, ror #63
    eor x23, x9, x5
    eor x10, x9, x30
    eor x1, x7, x26, ror #63
    eor x25, x7, x3
    eor x5, x7, x18
    bic x9, x17, x28, ror #63
    eor x30, x7, x20
    eor x26, x7, x14
    bic x3, x28, x2, ror #44
    ror x18, x11, #43
    ror x20, x26, #50
    eor x7, x2, x9, ror #21
    bic x14, x18, x17, ror #21
    bic x11, x20, x18
    bic x26, x2, x20
    eor x9, x11, x17, ror #21
    eor x2, x18, x26
    ldr x11, round_constants + 136
    eor x17, x14, x28, ror #20
    ror x18, x13, #36
    ror x26, x21, #61
    eor x14, x20, x3, ror #20
    ror x28, x15, #19
    ror x13, x10, #3
    bic x21, x26, x5, ror #44
    bic x20, x28, x26
    bic x3, x13, x28
    eor x15, x7, x11
    eor x10, x20, x5, ror #44
    eor x7, x26, x3
    eor x11, x18, x21
    bic x20, x18, x13
    bic x26, x5, x18, ror #20
    eor x3, x28, x20
    ror x21, x16, #40
    bic x5, x19, x29, ror #5
    eor x18, x13, x26, ror #44
    ror x28, x30, #57
    ror x20, x4, #47
    bic x16, x21, x19, ror #59
    bic x13, x28, x21
    bic x26, x20, x28
    eor x30, x13, x19, ror #59
    eor x4, x21, x26
    bic x13, x29, x20
    eor x19, x29, x16
    eor x21, x28, x13
    eor x26, x20, x5, ror #59
    ror x29, x25, #37
    ror x16, x22, #54
    ror x28, x23, #49
    ror x13, x6, #8
    bic x20, x16, x0, ror #28
    bic x5, x28, x16
    bic x25, x13, x28
    bic x22, x0, x29, ror #36
    eor x23, x29, x20
    eor x6, x5, x0, ror #28
    eor x20, x16, x25
    bic x5, x29, x13
    eor x0, x13, x22, ror #28
    ror x16, x8, #2
    eor x25, x28, x5
    ror x29, x1, #25
    bic x13, x12, x16, ror #55
    ror x22, x24, #23
    ror x8, x27, #62
    bic x28, x29, x12, ror #9
    bic x5, x22, x29
    bic x1, x8, x22
    eor x24, x8, x13, ror #9
    eor x27, x16, x28
    eor x13, x5, x12, ror #9
    eor x28, x29, x1
    bic x5, x16, x8
    eor x12, x15, x11
    eor x29, x22, x5
    eor x1, x17, x10
    eor x16, x12, x19, ror #63
    eor x8, x9, x7
    eor x22, x2, x3
    eor x5, x1, x30, ror #63
    eor x12, x14, x18
    eor x1, x8, x4, ror #63
    eor x8, x16, x23
    eor x16, x22, x21, ror #63
    eor x22, x5, x6
    eor x5, x8, x27
    eor x8, x12, x26, ror #63
    eor x12, x1, x20
    eor x1, x22, x13
    eor x22, x16, x25
    eor x16, x12, x28
    eor x12, x8, x0
    eor x8, x22, x29
    eor x22, x5, x16, ror #63
    eor x12, x12, x24
    eor x5, x8, x5, ror #63
    eor x16, x16, x12, ror #63
    eor x17, x22, x17
    eor x10, x22, x10
    eor x12, x12, x1, ror #63
    eor x6, x22, x6
    eor x13, x22, x13
    eor x1, x1, x8, ror #63
    eor x8, x16, x2
    eor x2, x16, x3
    eor x3, x22, x30, ror #63
    eor x22, x16, x25
    eor x30, x16, x29
    eor x25, x16, x21, ror #63
    eor x29, x12, x15
    eor x16, x12, x11
    eor x21, x12, x19, ror #63
    eor x15, x12, x23
    eor x11, x12, x27
    eor x19, x1, x9
    eor x23, x1, x7
    eor x12, x1, x4, ror #63
    eor x27, x1, x20
    eor x9, x1, x28
    eor x7, x5, x26, ror #63
    eor x4, x5, x14
    eor x20, x5, x18
    bic x1, x12, x10, ror #63
    eor x28, x5, x0
    eor x26, x5, x24
    bic x14, x10, x29, ror #44
    ror x18, x22, #43
    ror x0, x26, #50
    eor x5, x29, x1, ror #21
    bic x24, x18, x12, ror #21
    bic x22, x0, x18
    bic x26, x29, x0
    eor x1, x22, x12, ror #21
    eor x29, x18, x26
    ldr x22, round_constants + 144
    eor x12, x24, x10, ror #20
    ror x18, x8, #36
    ror x26, x21, #61
    eor x24, x0, x14, ror #20
    ror x10, x6, #19
    ror x8, x9, #3
    bic x21, x26, x20, ror #44
    bic x0, x10, x26
    bic x14, x8, x10
    eor x6, x5, x22
    eor x9, x0, x20, ror #44
    eor x5, x26, x14
    eor x22, x18, x21
    bic x0, x18, x8
    bic x26, x20, x18, ror #20
    eor x14, x10, x0
    ror x21, x25, #40
    bic x20, x23, x17, ror #5
    eor x18, x8, x26, ror #44
    ror x10, x28, #57
    ror x0, x11, #47
    bic x25, x21, x23, ror #59
    bic x8, x10, x21
    bic x26, x0, x10
    eor x28, x8, x23, ror #59
    eor x11, x21, x26
    bic x8, x17, x0
    eor x23, x17, x25
    eor x21, x10, x8
    eor x26, x0, x20, ror #59
    ror x17, x4, #37
    ror x25, x3, #54
    ror x10, x27, #49
    ror x8, x30, #8
    bic x0, x25, x16, ror #28
    bic x20, x10, x25
    bic x4, x8, x10
    bic x3, x16, x17, ror #36
    eor x27, x17, x0
    eor x30, x20, x16, ror #28
    eor x0, x25, x4
    bic x20, x17, x8
    eor x16, x8, x3, ror #28
    ror x25, x19, #2
    eor x4, x10, x20
    ror x17, x7, #25
    bic x8, x2, x25, ror #55
    ror x3, x15, #23
    ror x19, x13, #62
    bic x10, x17, x2, ror #9
    bic x20, x3, x17
    bic x7, x19, x3
    eor x15, x19, x8, ror #9
    eor x13, x25, x10
    eor x8, x20, x2, ror #9
    eor x10, x17, x7
    bic x20, x25, x19
    eor x2, x6, x22
    eor x17, x3, x20
    eor x7, x12, x9
    eor x25, x2, x23, ror #63
    eor x19, x1, x5
    eor x3, x29, x14
    eor x20, x7, x28, ror #63
    eor x2, x24, x18
    eor x7, x19, x11, ror #63
    eor x19, x25, x27
    eor x25, x3, x21, ror #63
    eor x3, x20, x30
    eor x20, x19, x13
    eor x19, x2, x26, ror #63
    eor x2, x7, x0
    eor x7, x3, x8
    eor x3, x25, x4
    eor x25, x2, x10
    eor x2, x19, x16
    eor x19, x3, x17
    eor x3, x20, x25, ror #63
    eor x2, x2, x15
    eor x20, x19, x20, ror #63
    eor x25, x25, x2, ror #63
    eor x12, x3, x12
    eor x9, x3, x9
    eor x2, x2, x7, ror #63
    eor x30, x3, x30
    eor x8, x3, x8
    eor x7, x7, x19, ror #63
    eor x19, x25, x29
    eor x29, x25, x14
    eor x14, x3, x28, ror #63
    eor x3, x25, x4
    eor x28, x25, x17
    eor x4, x25, x21, ror #63
    eor x17, x2, x6
    eor x25, x2, x22
    eor x21, x2, x23, ror #63
    eor x6, x2, x27
    eor x22, x2, x13
    eor x23, x7, x1
    eor x27, x7, x5
    eor x2, x7, x11, ror #63
    eor x13, x7, x0
    eor x1, x7, x10
    eor x5, x20, x26, ror #63
    eor x11, x20, x24
    eor x0, x20, x18
    bic x7, x2, x9, ror #63
    eor x10, x20, x16
    eor x26, x20, x15
    bic x24, x9, x17, ror #44
    ror x18, x3, #43
    ror x16, x26, #50
    eor x20, x17, x7, ror #21
    bic x15, x18, x2, ror #21
    bic x3, x16, x18
    bic x26, x17, x16
    eor x7, x3, x2, ror #21
    eor x17, x18, x26
    ldr x3, round_constants + 152
    eor x2, x15, x9, ror #20
    ror x18, x19, #36
    ror x26, x21, #61
    eor x15, x16, x24, ror #20
    ror x9, x30, #19
    ror x19, x1, #3
    bic x21, x26, x0, ror #44
    bic x16, x9, x26
    bic x24, x19, x9
    eor x30, x20, x3
    eor x1, x16, x0, ror #44
    eor x20, x26, x24
    eor x3, x18, x21
    bic x16, x18, x19
    bic x26, x0, x18, ror #20
    eor x24, x9, x16
    ror x21, x4, #40
    bic x0, x27, x12, ror #5
    eor x18, x19, x26, ror #44
    ror x9, x10, #57
    ror x16, x22, #47
    bic x4, x21, x27, ror #59
    bic x19, x9, x21
    bic x26, x16, x9
    eor x10, x19, x27, ror #59
    eor x22, x21, x26
    bic x19, x12, x16
    eor x27, x12, x4
    eor x21, x9, x19
    eor x26, x16, x0, ror #59
    ror x12, x11, #37
    ror x4, x14, #54
    ror x9, x13, #49
    ror x19, x28, #8
    bic x16, x4, x25, ror #28
    bic x0, x9, x4
    bic x11, x19, x9
    bic x14, x25, x12, ror #36
    eor x13, x12, x16
    eor x28, x0, x25, ror #28
    eor x16, x4, x11
    bic x0, x12, x19
    eor x25, x19, x14, ror #28
    ror x4, x23, #2
    eor x11, x9, x0
    ror x12, x5, #25
    bic x19, x29, x4, ror #55
    ror x14, x6, #23
    ror x23, x8, #62
    bic x9, x12, x29, ror #9
    bic x0, x14, x12
    bic x5, x23, x14
    eor x6, x23, x19, ror #9
    eor x8, x4, x9
    eor x19, x0, x29, ror #9
    eor x9, x12, x5
    bic x0, x4, x23
    eor x29, x30, x3
    eor x12, x14, x0
    eor x5, x2, x1
    eor x4, x29, x27, ror #63
    eor x23, x7, x20
    eor x14, x17, x24
    eor x0, x5, x10, ror #63
    eor x29, x15, x18
    eor x5, x23, x22, ror #63
    eor x23, x4, x13
    eor x4, x14, x21, ror #63
    eor x14, x0, x28
    eor x0, x23, x8
    eor x23, x29, x26, ror #63
    eor x29, x5, x16
    eor x5, x14, x19
    eor x14, x4, x11
    eor x4, x29, x9
    eor x29, x23, x25
    eor x23, x14, x12
    eor x14, x0, x4, ror #63
    eor x29, x29, x6
    eor x0, x23, x0, ror #63
    eor x4, x4, x29, ror #63
    eor x2, x14, x2
    eor x1, x14, x1
    eor x29, x29, x5, ror #63
    eor x28, x14, x28
    eor x19, x14, x19
    eor x5, x5, x23, ror #63
    eor x23, x4, x17
    eor x17, x4, x24
    eor x24, x14, x10, ror #63
    eor x14, x4, x11
    eor x10, x4, x12
    eor x11, x4, x21, ror #63
    eor x12, x29, x30
    eor x4, x29, x3
    eor x21, x29, x27, ror #63
    eor x30, x29, x13
    eor x3, x29, x8
    eor x27, x5, x7
    eor x13, x5, x20
    eor x29, x5, x22, ror #63
    eor x8, x5, x16
    eor x7, x5, x9
    eor x20, x0, x26, ror #63
    eor x22, x0, x15
    eor x16, x0, x18
    bic x5, x29, x1, ror #63
    eor x9, x0, x25
    eor x26, x0, x6
    bic x15, x1, x12, ror #44
    ror x18, x14, #43
    ror x25, x26, #50
    eor x0, x12, x5, ror #21
    bic x6, x18, x29, ror #21
    bic x14, x25, x18
    bic x26, x12, x25
    eor x5, x14, x29, ror #21
    eor x12, x18, x26
    ldr x14, round_constants + 160
    eor x29, x6, x1, ror #20
    ror x18, x23, #36
    ror x26, x21, #61
    eor x6, x25, x15, ror #20
    ror x1, x28, #19
    ror x23, x7, #3
    bic x21, x26, x16, ror #44
    bic x25, x1, x26
    bic x15, x23, x1
    eor x28, x0, x14
    eor x7, x25, x16, ror #44
    eor x0, x26, x15
    eor x14, x18, x21
    bic x25, x18, x23
    bic x26, x16, x18, ror #20
    eor x15, x1, x25
    ror x21, x11, #40
    bic x16, x13, x2, ror #5
    eor x18, x23, x26, ror #44
    ror x1, x9, #57
    ror x25, x3, #47
    bic x11, x21, x13, ror #59
    bic x23, x1, x21
    bic x26, x25, x1
    eor x9, x23, x13, ror #59
    eor x3, x21, x26
    bic x23, x2, x25
    eor x13, x2, x11
    eor x21, x1, x23
    eor x26, x25, x16, ror #59
    ror x2, x22, #37
    ror x11, x24, #54
    ror x1, x8, #49
    ror x23, x10, #8
    bic x25, x11, x4, ror #28
    bic x16, x1, x11
    bic x22, x23, x1
    bic x24, x4, x2, ror #36
    eor x8, x2, x25
    eor x10, x16, x4, ror #28
    eor x25, x11, x22
    bic x16, x2, x23
    eor x4, x23, x24, ror #28
    ror x11, x27, #2
    eor x22, x1, x16
    ror x2, x20, #25
    bic x23, x17, x11, ror #55
    ror x24, x30, #23
    ror x27, x19, #62
    bic x1, x2, x17, ror #9
    bic x16, x24, x2
    bic x20, x27, x24
    eor x30, x27, x23, ror #9
    eor x19, x11, x1
    eor x23, x16, x17, ror #9
    eor x1, x2, x20
    bic x16, x11, x27
    eor x17, x28, x14
    eor x2, x24, x16
    eor x20, x29, x7
    eor x11, x17, x13, ror #63
    eor x27, x5, x0
    eor x24, x12, x15
    eor x16, x20, x9, ror #63
    eor x17, x6, x18
    eor x20, x27, x3, ror #63
    eor x27, x11, x8
    eor x11, x24, x21, ror #63
    eor x24, x16, x10
    eor x16, x27, x19
    eor x27, x17, x26, ror #63
    eor x17, x20, x25
    eor x20, x24, x23
    eor x24, x11, x22
    eor x11, x17, x1
    eor x17, x27, x4
    eor x27, x24, x2
    eor x24, x16, x11, ror #63
    eor x17, x17, x30
    eor x16, x27, x16, ror #63
    eor x11, x11, x17, ror #63
    eor x29, x24, x29
    eor x7, x24, x7
    eor x17, x17, x20, ror #63
    eor x10, x24, x10
    eor x23, x24, x23
    eor x20, x20, x27, ror #63
    eor x27, x11, x12
    eor x12, x11, x15
    eor x15, x24, x9, ror #63
    eor x24, x11, x22
    eor x9, x11, x2
    eor x22, x11, x21, ror #63
    eor x2, x17, x28
    eor x11, x17, x14
    eor x21, x17, x13, ror #63
    eor x28, x17, x8
    eor x14, x17, x19
    eor x13, x20, x5
    eor x8, x20, x0
    eor x17, x20, x3, ror #63
    eor x19, x20, x25
    eor x5, x20, x1
    eor x0, x16, x26, ror #63
    eor x3, x16, x6
    eor x25, x16, x18
    bic x20, x17, x7, ror #63
    eor x1, x16, x4
    eor x26, x16, x30
    bic x6, x7, x2, ror #44
    ror x18, x24, #43
    ror x4, x26, #50
    eor x16, x2, x20, ror #21
    bic x30, x18, x17, ror #21
    bic x24, x4, x18
    bic x26, x2, x4
    eor x20, x24, x17, ror #21
    eor x2, x18, x26
    ldr x24, round_constants + 168
    eor x17, x30, x7, ror #20
    ror x18, x27, #36
    ror x26, x21, #61
    eor x30, x4, x6, ror #20
    ror x7, x10, #19
    ror x27, x5, #3
    bic x21, x26, x25, ror #44
    bic x4, x7, x26
    bic x6, x27, x7
    eor x10, x16, x24
    eor x5, x4, x25, ror #44
    eor x16, x26, x6
    eor x24, x18, x21
    bic x4, x18, x27
    bic x26, x25, x18, ror #20
    eor x6, x7, x4
    ror x21, x22, #40
    bic x25, x8, x29, ror #5
    eor x18, x27, x26, ror #44
    ror x7, x1, #57
    ror x4, x14, #47
    bic x22, x21, x8, ror #59
    bic x27, x7, x21
    bic x26, x4, x7
    eor x1, x27, x8, ror #59
    eor x14, x21, x26
    bic x27, x29, x4
    eor x8, x29, x22
    eor x21, x7, x27
    eor x26, x4, x25, ror #59
    ror x29, x3, #37
    ror x22, x15, #54
    ror x7, x19, #49
    ror x27, x9, #8
    bic x4, x22, x11, ror #28
    bic x25, x7, x22
    bic x3, x27, x7
    bic x15, x11, x29, ror #36
    eor x19, x29, x4
    eor x9, x25, x11, ror #28
    eor x4, x22, x3
    bic x25, x29, x27
    eor x11, x27, x15, ror #28
    ror x22, x13, #2
    eor x3, x7, x25
    ror x29, x0, #25
    bic x27, x12, x22, ror #55
    ror x15, x28, #23
    ror x13, x23, #62
    bic x7, x29, x12, ror #9
    bic x25, x15, x29
    bic x0, x13, x15
    eor x28, x13, x27, ror #9
    eor x23, x22, x7
    eor x27, x25, x12, ror #9
    eor x7, x29, x0
    bic x25, x22, x13
    eor x12, x10, x24
    eor x29, x15, x25
    eor x0, x17, x5
    eor x22, x12, x8, ror #63
    eor x13, x20, x16
    eor x15, x2, x6
    eor x25, x0, x1, ror #63
    eor x12, x30, x18
    eor x0, x13, x14, ror #63
    eor x13, x22, x19
    eor x22, x15, x21, ror #63
    eor x15, x25, x9
    eor x25, x13, x23
    eor x13, x12, x26, ror #63
    eor x12, x0, x4
    eor x0, x15, x27
    eor x15, x22, x3
    eor x22, x12, x7
    eor x12, x13, x11
    eor x13, x15, x29
    eor x15, x25, x22, ror #63
    eor x12, x12, x28
    eor x25, x13, x25, ror #63
    eor x22, x22, x12, ror #63
    eor x17, x15, x17
    eor x5, x15, x5
    eor x12, x12, x0, ror #63
    eor x9, x15, x9
    eor x27, x15, x27
    eor x0, x0, x13, ror #63
    eor x13, x22, x2
    eor x2, x22, x6
    eor x6, x15, x1, ror #63
    eor x15, x22, x3
    eor x1, x22, x29
    eor x3, x22, x21, ror #63
    eor x29, x12, x10
    eor x22, x12, x24
    eor x21, x12, x8, ror #63
    eor x10, x12, x19
    eor x24, x12, x23
    eor x8, x0, x20
    eor x19, x0, x16
    eor x12, x0, x14, ror #63
    eor x23, x0, x4
    eor x20, x0, x7
    eor x16, x25, x26, ror #63
    eor x14, x25, x30
    eor x4, x25, x18
    bic x0, x12, x5, ror #63
    eor x7, x25, x11
    eor x26, x25, x28
    bic x30, x5, x29, ror #44
    ror x18, x15, #43
    ror x11, x26, #50
    eor x25, x29, x0, ror #21
    bic x28, x18, x12, ror #21
    bic x15, x11, x18
    bic x26, x29, x11
    eor x0, x15, x12, ror #21
    eor x29, x18, x26
    ldr x15, round_constants + 176
    eor x12, x28, x5, ror #20
    ror x18, x13, #36
    ror x26, x21, #61
    eor x28, x11, x30, ror #20
    ror x5, x9, #19
    ror x13, x20, #3
    bic x21, x26, x4, ror #44
    bic x11, x5, x26
    bic x30, x13, x5
    eor x9, x25, x15
    eor x20, x11, x4, ror #44
    eor x25, x26, x30
    eor x15, x18, x21
    bic x11, x18, x13
    bic x26, x4, x18, ror #20
    eor x30, x5, x11
    ror x21, x3, #40
    bic x4, x19, x17, ror #5
    eor x18, x13, x26, ror #44
    ror x5, x7, #57
    ror x11, x24, #47
    bic x3, x21, x19, ror #59
    bic x13, x5, x21
    bic x26, x11, x5
    eor x7, x13, x19, ror #59
    eor x24, x21, x26
    bic x13, x17, x11
    eor x19, x17, x3
    eor x21, x5, x13
    eor x26, x11, x4, ror #59
    ror x17, x14, #37
    ror x3, x6, #54
    ror x5, x23, #49
    ror x13, x1, #8
    bic x11, x3, x22, ror #28
    bic x4, x5, x3
    bic x14, x13, x5
    bic x6, x22, x17, ror #36
    eor x23, x17, x11
    eor x1, x4, x22, ror #28
    eor x11, x3, x14
    bic x4, x17, x13
    eor x22, x13, x6, ror #28
    ror x3, x8, #2
    eor x14, x5, x4
    ror x17, x16, #25
    bic x13, x2, x3, ror #55
    ror x6, x10, #23
    ror x8, x27, #62
    bic x5, x17, x2, ror #9
    bic x4, x6, x17
    bic x16, x8, x6
    eor x10, x8, x13, ror #9
    eor x27, x3, x5
    eor x13, x4, x2, ror #9
    eor x5, x17, x16
    bic x4, x3, x8
    eor x2, x9, x15
    eor x17, x6, x4
    eor x16, x12, x20
    eor x3, x2, x19, ror #63
    eor x8, x0, x25
    eor x6, x29, x30
    eor x4, x16, x7, ror #63
    eor x2, x28, x18
    eor x16, x8, x24, ror #63
    eor x8, x3, x23
    eor x3, x6, x21, ror #63
    eor x6, x4, x1
    eor x4, x8, x27
    eor x8, x2, x26, ror #63
    eor x2, x16, x11
    eor x16, x6, x13
    eor x6, x3, x14
    eor x3, x2, x5
    eor x2, x8, x22
    eor x8, x6, x17
    eor x6, x4, x3, ror #63
    eor x2, x2, x10
    eor x4, x8, x4, ror #63
    eor x3, x3, x2, ror #63
    eor x12, x6, x12
    eor x20, x6, x20
    eor x2, x2, x16, ror #63
    eor x1, x6, x1
    eor x13, x6, x13
    eor x16, x16, x8, ror #63
    eor x8, x3, x29
    eor x29, x3, x30
    eor x30, x6, x7, ror #63
    eor x6, x3, x14
    eor x7, x3, x17
    eor x14, x3, x21, ror #63
    eor x17, x2, x9
    eor x3, x2, x15
    eor x21, x2, x19, ror #63
    eor x9, x2, x23
    eor x15, x2, x27
    eor x19, x16, x0
    eor x23, x16, x25
    eor x2, x16, x24, ror #63
    eor x27, x16, x11
    eor x0, x16, x5
    eor x25, x4, x26, ror #63
    eor x24, x4, x28
    eor x11, x4, x18
    bic x16, x2, x20, ror #63
    eor x5, x4, x22
    eor x26, x4, x10
    bic x28, x20, x17, ror #44
    ror x18, x6, #43
    ror x22, x26, #50
    eor x4, x17, x16, ror #21
    bic x10, x18, x2, ror #21
    bic x6, x22, x18
    bic x26, x17, x22
    eor x16, x6, x2, ror #21
    eor x17, x18, x26
    ldr x6, round_constants + 184
    eor x2, x10, x20, ror #20
    ror x18, x8, #36
    ror x26, x21, #61
    eor x10, x22, x28, ror #20
    ror x20, x1, #19
    ror x8, x0, #3
    bic x21, x26, x11, ror #44
    bic x22, x20, x26
    bic x28, x8, x20
    eor x1, x4, x6
    eor x0, x22, x11, ror #44
    eor x4, x26, x28
    eor x6, x18, x21
    bic x22, x18, x8
    bic x26, x11, x18, ror #20
    eor x28, x20, x22
    ror x21, x14, #40
    bic x11, x23, x12, ror #5
    eor x18, x8, x26, ror #44
    ror x20, x5, #57
    ror x22, x15, #47
    bic x14, x21, x23, ror #59
    bic x8, x20, x21
    bic x26, x22, x20
    eor x5, x8, x23, ror #59
    eor x15, x21, x26
    bic x8, x12, x22
    eor x23, x12, x14
    eor x21, x20, x8
    eor x26, x22, x11, ror #59
    ror x12, x24, #37
    ror x14, x30, #54
    ldr x20, [sp, #104]
    ror x8, x27, #49
    ror x22, x7, #8
    bic x11, x14, x3, ror #28
    bic x24, x8, x14
    bic x30, x22, x8
    bic x27, x3, x12, ror #36
    eor x7, x12, x11
    eor x11, x24, x3, ror #28
    eor x24, x14, x30
    bic x3, x12, x22
    eor x14, x22, x27, ror #28
    ror x30, x19, #2
    eor x12, x8, x3
    ror x22, x25, #25
    bic x27, x29, x30, ror #55
    ror x19, x9, #23
    ror x8, x13, #62
    bic x3, x22, x29, ror #9
    bic x25, x19, x22
    bic x9, x8, x19
    eor x13, x8, x27, ror #9
    eor x27, x30, x3
    eor x3, x25, x29, ror #9
    eor x25, x22, x9
    bic x29, x30, x8
    str x1, [x20, #0]
    ror x22, x23, #63
    eor x9, x19, x29
    str x2, [x20, #8]
    ror x30, x5, #63
    str x16, [x20, #16]
    ror x8, x15, #63
    ror x1, x21, #63
    str x17, [x20, #24]
    ror x23, x26, #63
    str x10, [x20, #32]
    str x6, [x20, #40]
    str x0, [x20, #48]
    str x4, [x20, #56]
    str x28, [x20, #64]
    str x18, [x20, #72]
    str x22, [x20, #80]
    str x30, [x20, #88]
    str x8, [x20, #96]
    str x1, [x20, #104]
    str x23, [x20, #112]
    str x7, [x20, #120]
    str x11, [x20, #128]
    str x24, [x20, #136]
    str x12, [x20, #144]
    str x14, [x20, #152]
    str x27, [x20, #160]
    str x3, [x20, #168]
    str x25, [x20, #176]
    str x9, [x20, #184]
    str x13, [x20, #192]
    ldp x18, x19, [sp, #0]
    ldp x20, x21, [sp, #16]
    ldp x22, x23, [sp, #32]
    ldp x24, x25, [sp, #48]
    ldp x26, x27, [sp, #64]
    ldp x28, x29, [sp, #80]
    ldp x30, x0, [sp, #96]
    add sp, sp, #112
    ret
    .balign 8
round_constants: /* here, since no register is left for their address */
    .quad 0x0000000000000001
    .quad 0x0000000000008082
    .quad 0x800000000000808a
    .quad 0x8000000080008000
    .quad 0x000000000000808b
    .quad 0x0000000080000001
    .quad 0x8000000080008081
    .quad 0x8000000000008009
    .quad 0x000000000000008a
    .quad 0x0000000000000088
    .quad 0x0000000080008009
    .quad 0x000000008000000a
    .quad 0x000000008000808b
    .quad 0x800000000000008b
    .quad 0x8000000000008089
    .quad 0x8000000000008003
    .quad 0x8000000000008002
    .quad 0x8000000000000080
    .quad 0x000000000000800a
    .quad 0x800000008000000a
    .quad 0x8000000080008081
    .quad 0x8000000000008080
    .quad 0x0000000080000001
    .quad 0x8000000080008008
    .size sigbench_keccak_permute, . - sigbench_keccak_permute

    .section .note.GNU-stack, "", %progbits
