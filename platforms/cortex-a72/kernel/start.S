/* Reset, exceptions, and the way into the program. */
#include "../guest/markers.h"
#include "kernel.h"

#define GIGABYTE 0x40000000
#define BLOCK_OF_RAM 0x701 /* a valid block, shareable, already accessed */
#define NORMAL_MEMORY 0xFF
/* Two halves of 39 bits with pages of 4 KiB; as on Linux, the program's top byte is ignored. */
#define TRANSLATION_CONTROL (25 | 25 << 16 | 2 << 30 | 2 << 32 | 1 << 37)
#define MMU_AND_CACHES (1 | 1 << 2 | 1 << 12)
#define FLOATING_POINT_ON (3 << 20)
/* At EL1, so that it may read the identity registers, as Linux lets it; on a stack of its own. */
#define PROGRAM_STATE 0x3C4
#define SAVED_BYTES (20 * 8) /* x0 to x18 and x30: what C code may overwrite */

    .text
    .globl _start
_start:
    adr x0, ram_table
    msr ttbr0_el1, x0
    msr ttbr1_el1, x0
    mov x0, #NORMAL_MEMORY
    msr mair_el1, x0
    ldr x0, =TRANSLATION_CONTROL
    msr tcr_el1, x0
    mov x0, #FLOATING_POINT_ON
    msr cpacr_el1, x0
    mrs x0, sctlr_el1
    mov x1, #MMU_AND_CACHES
    orr x0, x0, x1
    isb
    msr sctlr_el1, x0
    isb
    adr x0, 1f
    orr x0, x0, #HIGH_HALF
    br x0
1:  adr x0, vectors
    msr vbar_el1, x0
    adrp x0, stack_top
    mov sp, x0
    b kernel_main

    .globl enter_program
enter_program:
    msr elr_el1, x0
    msr sp_el0, x1
    mov x0, #PROGRAM_STATE
    msr spsr_el1, x0
    mov x0, #0
    eret

.macro each_pair operation
    \operation x0, x1, [sp, #0]
    \operation x2, x3, [sp, #16]
    \operation x4, x5, [sp, #32]
    \operation x6, x7, [sp, #48]
    \operation x8, x9, [sp, #64]
    \operation x10, x11, [sp, #80]
    \operation x12, x13, [sp, #96]
    \operation x14, x15, [sp, #112]
    \operation x16, x17, [sp, #128]
    \operation x18, x30, [sp, #144]
.endm

    .balign 2048
vectors: /* The first is the program's; the one at 0x200 is the kernel's own. */
    .inst MARK_EXCEPTION
    sub sp, sp, #SAVED_BYTES
    each_pair stp
    mov x0, sp
    bl on_exception
    each_pair ldp
    add sp, sp, #SAVED_BYTES
    eret
    .balign 0x200
    b on_kernel_fault

    .balign 4096
ram_table:
    .skip RAM_START / GIGABYTE * 8
    .quad RAM_START | BLOCK_OF_RAM, (RAM_START + GIGABYTE) | BLOCK_OF_RAM
    .balign 4096, 0

    .bss
    .balign 4096
    .skip 16384
stack_top:

    .section .note.GNU-stack, "", %progbits
