/* Written by impls/dilithium/generators/generate.py; edit the generator. */
    .intel_syntax noprefix
    .text
    .globl sigbench_keccak_permute
    .type sigbench_keccak_permute, @function
    .p2align 6
sigbench_keccak_permute:
    push rbx
    push rbp
    push r12
    push r13
    push r14
    push r15
    sub rsp, 200
    lea rsi, [rsp + 96]
    add rdi, 96
    lea r14, [rip + .Lconstants]
    lea r15, [r14 + 192]
    mov rax, [rdi + 64]
    mov rbx, [rdi + 72]
    mov rcx, [rdi + 80]
    mov rdx, [rdi + 88]
    mov rbp, [rdi + 96]
    .p2align 5
.Ltwo_rounds:
    /* theta */
    xor rax, [rdi - 96]
    xor rbx, [rdi - 88]
    xor rcx, [rdi - 80]
    xor rdx, [rdi - 72]
    xor rbp, [rdi - 64]
    xor rax, [rdi - 56]
    xor rbx, [rdi - 48]
    xor rcx, [rdi - 40]
    xor rdx, [rdi - 32]
    xor rbp, [rdi - 24]
    xor rax, [rdi - 16]
    xor rbx, [rdi - 8]
    xor rcx, [rdi + 0]
    xor rdx, [rdi + 8]
    xor rbp, [rdi + 16]
    xor rax, [rdi + 24]
    xor rbx, [rdi + 32]
    xor rcx, [rdi + 40]
    xor rdx, [rdi + 48]
    xor rbp, [rdi + 56]
    rorx r8, rbx, 63
    xor r8, rbp
    rorx r9, rcx, 63
    xor r9, rax
    rorx r10, rdx, 63
    xor r10, rbx
    rorx r11, rbp, 63
    xor r11, rcx
    rorx r12, rax, 63
    xor r12, rdx
    /* rho, pi and chi of row 0 */
    mov rax, [rdi - 96]
    xor rax, r8
    mov rbx, [rdi - 48]
    xor rbx, r9
    rorx rbx, rbx, 20
    mov rcx, [rdi + 0]
    xor rcx, r10
    rorx rcx, rcx, 21
    mov rdx, [rdi + 48]
    xor rdx, r11
    rorx rdx, rdx, 43
    mov rbp, [rdi + 96]
    xor rbp, r12
    rorx rbp, rbp, 50
    andn r13, rbx, rcx
    xor r13, rax
    xor r13, [r14]
    mov [rsi - 96], r13
    andn r13, rcx, rdx
    xor r13, rbx
    mov [rsi - 88], r13
    andn r13, rdx, rbp
    xor r13, rcx
    mov [rsi - 80], r13
    andn r13, rbp, rax
    xor r13, rdx
    mov [rsi - 72], r13
    andn r13, rax, rbx
    xor r13, rbp
    mov [rsi - 64], r13
    /* rho, pi and chi of row 1 */
    mov rax, [rdi - 72]
    xor rax, r11
    rorx rax, rax, 36
    mov rbx, [rdi - 24]
    xor rbx, r12
    rorx rbx, rbx, 44
    mov rcx, [rdi - 16]
    xor rcx, r8
    rorx rcx, rcx, 61
    mov rdx, [rdi + 32]
    xor rdx, r9
    rorx rdx, rdx, 19
    mov rbp, [rdi + 80]
    xor rbp, r10
    rorx rbp, rbp, 3
    andn r13, rbx, rcx
    xor r13, rax
    mov [rsi - 56], r13
    andn r13, rcx, rdx
    xor r13, rbx
    mov [rsi - 48], r13
    andn r13, rdx, rbp
    xor r13, rcx
    mov [rsi - 40], r13
    andn r13, rbp, rax
    xor r13, rdx
    mov [rsi - 32], r13
    andn r13, rax, rbx
    xor r13, rbp
    mov [rsi - 24], r13
    /* rho, pi and chi of row 2 */
    mov rax, [rdi - 88]
    xor rax, r9
    rorx rax, rax, 63
    mov rbx, [rdi - 40]
    xor rbx, r10
    rorx rbx, rbx, 58
    mov rcx, [rdi + 8]
    xor rcx, r11
    rorx rcx, rcx, 39
    mov rdx, [rdi + 56]
    xor rdx, r12
    rorx rdx, rdx, 56
    mov rbp, [rdi + 64]
    xor rbp, r8
    rorx rbp, rbp, 46
    andn r13, rbx, rcx
    xor r13, rax
    mov [rsi - 16], r13
    andn r13, rcx, rdx
    xor r13, rbx
    mov [rsi - 8], r13
    andn r13, rdx, rbp
    xor r13, rcx
    mov [rsi + 0], r13
    andn r13, rbp, rax
    xor r13, rdx
    mov [rsi + 8], r13
    andn r13, rax, rbx
    xor r13, rbp
    mov [rsi + 16], r13
    /* rho, pi and chi of row 3 */
    mov rax, [rdi - 64]
    xor rax, r12
    rorx rax, rax, 37
    mov rbx, [rdi - 56]
    xor rbx, r8
    rorx rbx, rbx, 28
    mov rcx, [rdi - 8]
    xor rcx, r9
    rorx rcx, rcx, 54
    mov rdx, [rdi + 40]
    xor rdx, r10
    rorx rdx, rdx, 49
    mov rbp, [rdi + 88]
    xor rbp, r11
    rorx rbp, rbp, 8
    andn r13, rbx, rcx
    xor r13, rax
    mov [rsi + 24], r13
    andn r13, rcx, rdx
    xor r13, rbx
    mov [rsi + 32], r13
    andn r13, rdx, rbp
    xor r13, rcx
    mov [rsi + 40], r13
    andn r13, rbp, rax
    xor r13, rdx
    mov [rsi + 48], r13
    andn r13, rax, rbx
    xor r13, rbp
    mov [rsi + 56], r13
    /* rho, pi and chi of row 4 */
    xor r10, [rdi - 80]
    rorx r10, r10, 2
    xor r11, [rdi - 32]
    rorx r11, r11, 9
    xor r12, [rdi + 16]
    rorx r12, r12, 25
    xor r8, [rdi + 24]
    rorx r8, r8, 23
    xor r9, [rdi + 72]
    rorx r9, r9, 62
    andn rax, r11, r12
    xor rax, r10
    mov [rsi + 64], rax
    andn rbx, r12, r8
    xor rbx, r11
    mov [rsi + 72], rbx
    andn rcx, r8, r9
    xor rcx, r12
    mov [rsi + 80], rcx
    andn rdx, r9, r10
    xor rdx, r8
    mov [rsi + 88], rdx
    andn rbp, r10, r11
    xor rbp, r9
    mov [rsi + 96], rbp
    /* theta */
    xor rax, [rsi - 96]
    xor rbx, [rsi - 88]
    xor rcx, [rsi - 80]
    xor rdx, [rsi - 72]
    xor rbp, [rsi - 64]
    xor rax, [rsi - 56]
    xor rbx, [rsi - 48]
    xor rcx, [rsi - 40]
    xor rdx, [rsi - 32]
    xor rbp, [rsi - 24]
    xor rax, [rsi - 16]
    xor rbx, [rsi - 8]
    xor rcx, [rsi + 0]
    xor rdx, [rsi + 8]
    xor rbp, [rsi + 16]
    xor rax, [rsi + 24]
    xor rbx, [rsi + 32]
    xor rcx, [rsi + 40]
    xor rdx, [rsi + 48]
    xor rbp, [rsi + 56]
    rorx r8, rbx, 63
    xor r8, rbp
    rorx r9, rcx, 63
    xor r9, rax
    rorx r10, rdx, 63
    xor r10, rbx
    rorx r11, rbp, 63
    xor r11, rcx
    rorx r12, rax, 63
    xor r12, rdx
    /* rho, pi and chi of row 0 */
    mov rax, [rsi - 96]
    xor rax, r8
    mov rbx, [rsi - 48]
    xor rbx, r9
    rorx rbx, rbx, 20
    mov rcx, [rsi + 0]
    xor rcx, r10
    rorx rcx, rcx, 21
    mov rdx, [rsi + 48]
    xor rdx, r11
    rorx rdx, rdx, 43
    mov rbp, [rsi + 96]
    xor rbp, r12
    rorx rbp, rbp, 50
    andn r13, rbx, rcx
    xor r13, rax
    xor r13, [r14 + 8]
    mov [rdi - 96], r13
    andn r13, rcx, rdx
    xor r13, rbx
    mov [rdi - 88], r13
    andn r13, rdx, rbp
    xor r13, rcx
    mov [rdi - 80], r13
    andn r13, rbp, rax
    xor r13, rdx
    mov [rdi - 72], r13
    andn r13, rax, rbx
    xor r13, rbp
    mov [rdi - 64], r13
    /* rho, pi and chi of row 1 */
    mov rax, [rsi - 72]
    xor rax, r11
    rorx rax, rax, 36
    mov rbx, [rsi - 24]
    xor rbx, r12
    rorx rbx, rbx, 44
    mov rcx, [rsi - 16]
    xor rcx, r8
    rorx rcx, rcx, 61
    mov rdx, [rsi + 32]
    xor rdx, r9
    rorx rdx, rdx, 19
    mov rbp, [rsi + 80]
    xor rbp, r10
    rorx rbp, rbp, 3
    andn r13, rbx, rcx
    xor r13, rax
    mov [rdi - 56], r13
    andn r13, rcx, rdx
    xor r13, rbx
    mov [rdi - 48], r13
    andn r13, rdx, rbp
    xor r13, rcx
    mov [rdi - 40], r13
    andn r13, rbp, rax
    xor r13, rdx
    mov [rdi - 32], r13
    andn r13, rax, rbx
    xor r13, rbp
    mov [rdi - 24], r13
    /* rho, pi and chi of row 2 */
    mov rax, [rsi - 88]
    xor rax, r9
    rorx rax, rax, 63
    mov rbx, [rsi - 40]
    xor rbx, r10
    rorx rbx, rbx, 58
    mov rcx, [rsi + 8]
    xor rcx, r11
    rorx rcx, rcx, 39
    mov rdx, [rsi + 56]
    xor rdx, r12
    rorx rdx, rdx, 56
    mov rbp, [rsi + 64]
    xor rbp, r8
    rorx rbp, rbp, 46
    andn r13, rbx, rcx
    xor r13, rax
    mov [rdi - 16], r13
    andn r13, rcx, rdx
    xor r13, rbx
    mov [rdi - 8], r13
    andn r13, rdx, rbp
    xor r13, rcx
    mov [rdi + 0], r13
    andn r13, rbp, rax
    xor r13, rdx
    mov [rdi + 8], r13
    andn r13, rax, rbx
    xor r13, rbp
    mov [rdi + 16], r13
    /* rho, pi and chi of row 3 */
    mov rax, [rsi - 64]
    xor rax, r12
    rorx rax, rax, 37
    mov rbx, [rsi - 56]
    xor rbx, r8
    rorx rbx, rbx, 28
    mov rcx, [rsi - 8]
    xor rcx, r9
    rorx rcx, rcx, 54
    mov rdx, [rsi + 40]
    xor rdx, r10
    rorx rdx, rdx, 49
    mov rbp, [rsi + 88]
    xor rbp, r11
    rorx rbp, rbp, 8
    andn r13, rbx, rcx
    xor r13, rax
    mov [rdi + 24], r13
    andn r13, rcx, rdx
    xor r13, rbx
    mov [rdi + 32], r13
    andn r13, rdx, rbp
    xor r13, rcx
    mov [rdi + 40], r13
    andn r13, rbp, rax
    xor r13, rdx
    mov [rdi + 48], r13
    andn r13, rax, rbx
    xor r13, rbp
    mov [rdi + 56], r13
    /* rho, pi and chi of row 4 */
    xor r10, [rsi - 80]
    rorx r10, r10, 2
    xor r11, [rsi - 32]
    rorx r11, r11, 9
    xor r12, [rsi + 16]
    rorx r12, r12, 25
    xor r8, [rsi + 24]
    rorx r8, r8, 23
    xor r9, [rsi + 72]
    rorx r9, r9, 62
    andn rax, r11, r12
    xor rax, r10
    mov [rdi + 64], rax
    andn rbx, r12, r8
    xor rbx, r11
    mov [rdi + 72], rbx
    andn rcx, r8, r9
    xor rcx, r12
    mov [rdi + 80], rcx
    andn rdx, r9, r10
    xor rdx, r8
    mov [rdi + 88], rdx
    andn rbp, r10, r11
    xor rbp, r9
    mov [rdi + 96], rbp
    add r14, 16
    cmp r14, r15
    jne .Ltwo_rounds
    add rsp, 200
    pop r15
    pop r14
    pop r13
    pop r12
    pop rbp
    pop rbx
    ret
    .size sigbench_keccak_permute, . - sigbench_keccak_permute
    .section .rodata
    .p2align 5
.Lconstants:
    .quad 0x1
    .quad 0x8082
    .quad 0x800000000000808a
    .quad 0x8000000080008000
    .quad 0x808b
    .quad 0x80000001
    .quad 0x8000000080008081
    .quad 0x8000000000008009
    .quad 0x8a
    .quad 0x88
    .quad 0x80008009
    .quad 0x8000000a
    .quad 0x8000808b
    .quad 0x800000000000008b
    .quad 0x8000000000008089
    .quad 0x8000000000008003
    .quad 0x8000000000008002
    .quad 0x8000000000000080
    .quad 0x800a
    .quad 0x800000008000000a
    .quad 0x8000000080008081
    .quad 0x8000000000008080
    .quad 0x80000001
    .quad 0x8000000080008008
    .section .note.GNU-stack, "", @progbits
