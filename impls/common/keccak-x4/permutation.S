/* Written by impls/dilithium/generators/generate.py; edit the generator. */
#ifndef __AVX512VL__ /* see retargetable.c */
    .intel_syntax noprefix
    .text
    .globl sigbench_keccak_x4_permute_from
    .type sigbench_keccak_x4_permute_from, @function
    .p2align 6
sigbench_keccak_x4_permute_from:
    push rbp
    mov rbp, rsp
    sub rsp, 800
    and rsp, -32
    mov rdx, rsp
    lea rax, [rip + .Lconstants]
    lea rcx, [rax + 768]
    vmovdqa ymm0, [rsi + 0]
    vpxor ymm0, ymm0, [rsi + 160]
    vpxor ymm0, ymm0, [rsi + 320]
    vpxor ymm0, ymm0, [rsi + 480]
    vpxor ymm0, ymm0, [rsi + 640]
    vmovdqa ymm1, [rsi + 32]
    vpxor ymm1, ymm1, [rsi + 192]
    vpxor ymm1, ymm1, [rsi + 352]
    vpxor ymm1, ymm1, [rsi + 512]
    vpxor ymm1, ymm1, [rsi + 672]
    vmovdqa ymm2, [rsi + 64]
    vpxor ymm2, ymm2, [rsi + 224]
    vpxor ymm2, ymm2, [rsi + 384]
    vpxor ymm2, ymm2, [rsi + 544]
    vpxor ymm2, ymm2, [rsi + 704]
    vmovdqa ymm3, [rsi + 96]
    vpxor ymm3, ymm3, [rsi + 256]
    vpxor ymm3, ymm3, [rsi + 416]
    vpxor ymm3, ymm3, [rsi + 576]
    vpxor ymm3, ymm3, [rsi + 736]
    vmovdqa ymm4, [rsi + 128]
    vpxor ymm4, ymm4, [rsi + 288]
    vpxor ymm4, ymm4, [rsi + 448]
    vpxor ymm4, ymm4, [rsi + 608]
    vpxor ymm4, ymm4, [rsi + 768]
    .p2align 5
.Lround:
    /* theta */
    vpsrlq ymm15, ymm1, 63
    vpaddq ymm5, ymm1, ymm1
    vpor ymm5, ymm5, ymm15
    vpxor ymm5, ymm5, ymm4
    vpsrlq ymm15, ymm2, 63
    vpaddq ymm6, ymm2, ymm2
    vpor ymm6, ymm6, ymm15
    vpxor ymm6, ymm6, ymm0
    vpsrlq ymm15, ymm3, 63
    vpaddq ymm7, ymm3, ymm3
    vpor ymm7, ymm7, ymm15
    vpxor ymm7, ymm7, ymm1
    vpsrlq ymm15, ymm4, 63
    vpaddq ymm8, ymm4, ymm4
    vpor ymm8, ymm8, ymm15
    vpxor ymm8, ymm8, ymm2
    vpsrlq ymm15, ymm0, 63
    vpaddq ymm9, ymm0, ymm0
    vpor ymm9, ymm9, ymm15
    vpxor ymm9, ymm9, ymm3
    /* rho, pi and chi of row 0 */
    vpxor ymm10, ymm5, [rsi + 0]
    vpxor ymm11, ymm6, [rsi + 192]
    vpsrlq ymm15, ymm11, 20
    vpsllq ymm11, ymm11, 44
    vpor ymm11, ymm11, ymm15
    vpxor ymm12, ymm7, [rsi + 384]
    vpsrlq ymm15, ymm12, 21
    vpsllq ymm12, ymm12, 43
    vpor ymm12, ymm12, ymm15
    vpxor ymm13, ymm8, [rsi + 576]
    vpsrlq ymm15, ymm13, 43
    vpsllq ymm13, ymm13, 21
    vpor ymm13, ymm13, ymm15
    vpxor ymm14, ymm9, [rsi + 768]
    vpsrlq ymm15, ymm14, 50
    vpsllq ymm14, ymm14, 14
    vpor ymm14, ymm14, ymm15
    vpandn ymm0, ymm11, ymm12
    vpxor ymm0, ymm0, ymm10
    vpxor ymm0, ymm0, [rax]
    vmovdqa [rdx + 0], ymm0
    vpandn ymm1, ymm12, ymm13
    vpxor ymm1, ymm1, ymm11
    vmovdqa [rdx + 32], ymm1
    vpandn ymm2, ymm13, ymm14
    vpxor ymm2, ymm2, ymm12
    vmovdqa [rdx + 64], ymm2
    vpandn ymm3, ymm14, ymm10
    vpxor ymm3, ymm3, ymm13
    vmovdqa [rdx + 96], ymm3
    vpandn ymm4, ymm10, ymm11
    vpxor ymm4, ymm4, ymm14
    vmovdqa [rdx + 128], ymm4
    /* rho, pi and chi of row 1 */
    vpxor ymm10, ymm8, [rsi + 96]
    vpsrlq ymm15, ymm10, 36
    vpsllq ymm10, ymm10, 28
    vpor ymm10, ymm10, ymm15
    vpxor ymm11, ymm9, [rsi + 288]
    vpsrlq ymm15, ymm11, 44
    vpsllq ymm11, ymm11, 20
    vpor ymm11, ymm11, ymm15
    vpxor ymm12, ymm5, [rsi + 320]
    vpsrlq ymm15, ymm12, 61
    vpsllq ymm12, ymm12, 3
    vpor ymm12, ymm12, ymm15
    vpxor ymm13, ymm6, [rsi + 512]
    vpsrlq ymm15, ymm13, 19
    vpsllq ymm13, ymm13, 45
    vpor ymm13, ymm13, ymm15
    vpxor ymm14, ymm7, [rsi + 704]
    vpsrlq ymm15, ymm14, 3
    vpsllq ymm14, ymm14, 61
    vpor ymm14, ymm14, ymm15
    vpandn ymm15, ymm11, ymm12
    vpxor ymm15, ymm15, ymm10
    vmovdqa [rdx + 160], ymm15
    vpxor ymm0, ymm0, ymm15
    vpandn ymm15, ymm12, ymm13
    vpxor ymm15, ymm15, ymm11
    vmovdqa [rdx + 192], ymm15
    vpxor ymm1, ymm1, ymm15
    vpandn ymm15, ymm13, ymm14
    vpxor ymm15, ymm15, ymm12
    vmovdqa [rdx + 224], ymm15
    vpxor ymm2, ymm2, ymm15
    vpandn ymm15, ymm14, ymm10
    vpxor ymm15, ymm15, ymm13
    vmovdqa [rdx + 256], ymm15
    vpxor ymm3, ymm3, ymm15
    vpandn ymm15, ymm10, ymm11
    vpxor ymm15, ymm15, ymm14
    vmovdqa [rdx + 288], ymm15
    vpxor ymm4, ymm4, ymm15
    /* rho, pi and chi of row 2 */
    vpxor ymm10, ymm6, [rsi + 32]
    vpsrlq ymm15, ymm10, 63
    vpaddq ymm10, ymm10, ymm10
    vpor ymm10, ymm10, ymm15
    vpxor ymm11, ymm7, [rsi + 224]
    vpsrlq ymm15, ymm11, 58
    vpsllq ymm11, ymm11, 6
    vpor ymm11, ymm11, ymm15
    vpxor ymm12, ymm8, [rsi + 416]
    vpsrlq ymm15, ymm12, 39
    vpsllq ymm12, ymm12, 25
    vpor ymm12, ymm12, ymm15
    vpxor ymm13, ymm9, [rsi + 608]
    vpshufb ymm13, ymm13, [rip + .Lrotate8]
    vpxor ymm14, ymm5, [rsi + 640]
    vpsrlq ymm15, ymm14, 46
    vpsllq ymm14, ymm14, 18
    vpor ymm14, ymm14, ymm15
    vpandn ymm15, ymm11, ymm12
    vpxor ymm15, ymm15, ymm10
    vmovdqa [rdx + 320], ymm15
    vpxor ymm0, ymm0, ymm15
    vpandn ymm15, ymm12, ymm13
    vpxor ymm15, ymm15, ymm11
    vmovdqa [rdx + 352], ymm15
    vpxor ymm1, ymm1, ymm15
    vpandn ymm15, ymm13, ymm14
    vpxor ymm15, ymm15, ymm12
    vmovdqa [rdx + 384], ymm15
    vpxor ymm2, ymm2, ymm15
    vpandn ymm15, ymm14, ymm10
    vpxor ymm15, ymm15, ymm13
    vmovdqa [rdx + 416], ymm15
    vpxor ymm3, ymm3, ymm15
    vpandn ymm15, ymm10, ymm11
    vpxor ymm15, ymm15, ymm14
    vmovdqa [rdx + 448], ymm15
    vpxor ymm4, ymm4, ymm15
    /* rho, pi and chi of row 3 */
    vpxor ymm10, ymm9, [rsi + 128]
    vpsrlq ymm15, ymm10, 37
    vpsllq ymm10, ymm10, 27
    vpor ymm10, ymm10, ymm15
    vpxor ymm11, ymm5, [rsi + 160]
    vpsrlq ymm15, ymm11, 28
    vpsllq ymm11, ymm11, 36
    vpor ymm11, ymm11, ymm15
    vpxor ymm12, ymm6, [rsi + 352]
    vpsrlq ymm15, ymm12, 54
    vpsllq ymm12, ymm12, 10
    vpor ymm12, ymm12, ymm15
    vpxor ymm13, ymm7, [rsi + 544]
    vpsrlq ymm15, ymm13, 49
    vpsllq ymm13, ymm13, 15
    vpor ymm13, ymm13, ymm15
    vpxor ymm14, ymm8, [rsi + 736]
    vpshufb ymm14, ymm14, [rip + .Lrotate56]
    vpandn ymm15, ymm11, ymm12
    vpxor ymm15, ymm15, ymm10
    vmovdqa [rdx + 480], ymm15
    vpxor ymm0, ymm0, ymm15
    vpandn ymm15, ymm12, ymm13
    vpxor ymm15, ymm15, ymm11
    vmovdqa [rdx + 512], ymm15
    vpxor ymm1, ymm1, ymm15
    vpandn ymm15, ymm13, ymm14
    vpxor ymm15, ymm15, ymm12
    vmovdqa [rdx + 544], ymm15
    vpxor ymm2, ymm2, ymm15
    vpandn ymm15, ymm14, ymm10
    vpxor ymm15, ymm15, ymm13
    vmovdqa [rdx + 576], ymm15
    vpxor ymm3, ymm3, ymm15
    vpandn ymm15, ymm10, ymm11
    vpxor ymm15, ymm15, ymm14
    vmovdqa [rdx + 608], ymm15
    vpxor ymm4, ymm4, ymm15
    /* rho, pi and chi of row 4 */
    vpxor ymm10, ymm7, [rsi + 64]
    vpsrlq ymm15, ymm10, 2
    vpsllq ymm10, ymm10, 62
    vpor ymm10, ymm10, ymm15
    vpxor ymm11, ymm8, [rsi + 256]
    vpsrlq ymm15, ymm11, 9
    vpsllq ymm11, ymm11, 55
    vpor ymm11, ymm11, ymm15
    vpxor ymm12, ymm9, [rsi + 448]
    vpsrlq ymm15, ymm12, 25
    vpsllq ymm12, ymm12, 39
    vpor ymm12, ymm12, ymm15
    vpxor ymm13, ymm5, [rsi + 480]
    vpsrlq ymm15, ymm13, 23
    vpsllq ymm13, ymm13, 41
    vpor ymm13, ymm13, ymm15
    vpxor ymm14, ymm6, [rsi + 672]
    vpsrlq ymm15, ymm14, 62
    vpsllq ymm14, ymm14, 2
    vpor ymm14, ymm14, ymm15
    vpandn ymm15, ymm11, ymm12
    vpxor ymm15, ymm15, ymm10
    vmovdqa [rdx + 640], ymm15
    vpxor ymm0, ymm0, ymm15
    vpandn ymm15, ymm12, ymm13
    vpxor ymm15, ymm15, ymm11
    vmovdqa [rdx + 672], ymm15
    vpxor ymm1, ymm1, ymm15
    vpandn ymm15, ymm13, ymm14
    vpxor ymm15, ymm15, ymm12
    vmovdqa [rdx + 704], ymm15
    vpxor ymm2, ymm2, ymm15
    vpandn ymm15, ymm14, ymm10
    vpxor ymm15, ymm15, ymm13
    vmovdqa [rdx + 736], ymm15
    vpxor ymm3, ymm3, ymm15
    vpandn ymm15, ymm10, ymm11
    vpxor ymm15, ymm15, ymm14
    vmovdqa [rdx + 768], ymm15
    vpxor ymm4, ymm4, ymm15
    /* The stack and the output take turns. */
    mov rsi, rdx
    mov rdx, rdi
    mov rdi, rsi
    add rax, 32
    cmp rax, rcx
    jne .Lround
    vzeroupper
    leave
    ret
    .size sigbench_keccak_x4_permute_from, . - sigbench_keccak_x4_permute_from
    .section .rodata
    .p2align 5
.Lconstants:
    .quad 0x1, 0x1, 0x1, 0x1
    .quad 0x8082, 0x8082, 0x8082, 0x8082
    .quad 0x800000000000808a, 0x800000000000808a, 0x800000000000808a, 0x800000000000808a
    .quad 0x8000000080008000, 0x8000000080008000, 0x8000000080008000, 0x8000000080008000
    .quad 0x808b, 0x808b, 0x808b, 0x808b
    .quad 0x80000001, 0x80000001, 0x80000001, 0x80000001
    .quad 0x8000000080008081, 0x8000000080008081, 0x8000000080008081, 0x8000000080008081
    .quad 0x8000000000008009, 0x8000000000008009, 0x8000000000008009, 0x8000000000008009
    .quad 0x8a, 0x8a, 0x8a, 0x8a
    .quad 0x88, 0x88, 0x88, 0x88
    .quad 0x80008009, 0x80008009, 0x80008009, 0x80008009
    .quad 0x8000000a, 0x8000000a, 0x8000000a, 0x8000000a
    .quad 0x8000808b, 0x8000808b, 0x8000808b, 0x8000808b
    .quad 0x800000000000008b, 0x800000000000008b, 0x800000000000008b, 0x800000000000008b
    .quad 0x8000000000008089, 0x8000000000008089, 0x8000000000008089, 0x8000000000008089
    .quad 0x8000000000008003, 0x8000000000008003, 0x8000000000008003, 0x8000000000008003
    .quad 0x8000000000008002, 0x8000000000008002, 0x8000000000008002, 0x8000000000008002
    .quad 0x8000000000000080, 0x8000000000000080, 0x8000000000000080, 0x8000000000000080
    .quad 0x800a, 0x800a, 0x800a, 0x800a
    .quad 0x800000008000000a, 0x800000008000000a, 0x800000008000000a, 0x800000008000000a
    .quad 0x8000000080008081, 0x8000000080008081, 0x8000000080008081, 0x8000000080008081
    .quad 0x8000000000008080, 0x8000000000008080, 0x8000000000008080, 0x8000000000008080
    .quad 0x80000001, 0x80000001, 0x80000001, 0x80000001
    .quad 0x8000000080008008, 0x8000000080008008, 0x8000000080008008, 0x8000000080008008
.Lrotate8:
    .byte 7, 0, 1, 2, 3, 4, 5, 6, 15, 8, 9, 10, 11, 12, 13, 14, 7, 0, 1, 2, 3, 4, 5, 6, 15, 8, 9, 10, 11, 12, 13, 14
.Lrotate56:
    .byte 1, 2, 3, 4, 5, 6, 7, 0, 9, 10, 11, 12, 13, 14, 15, 8, 1, 2, 3, 4, 5, 6, 7, 0, 9, 10, 11, 12, 13, 14, 15, 8
#endif
    .section .note.GNU-stack, "", @progbits
