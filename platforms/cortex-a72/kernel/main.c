/* Loading the program that the command line names, and answering its exceptions. */
#include <asm/hwcap.h>
#include <elf.h>
#include <linux/mman.h>
#include <signal.h>

#include "kernel.h"

#define MAIN_STACK_BYTES ((uint64_t)8 << 20)
#define FEATURES (HWCAP_FP | HWCAP_ASIMD | HWCAP_CRC32 | HWCAP_CPUID)

/* Fields of ESR_EL1. */
enum { SUPERVISOR_CALL = 0x15, DATA_ABORT = 0x25, UNDEFINED = 0x00, BREAKPOINT = 0x3C };
#define CLASS_SHIFT 26
#define WAS_WRITE 0x40
#define FAULT_BITS 0x3F
#define ALIGNMENT_FAULT 0x21

static void read_at(int64_t file, uint64_t position, void *data, uint64_t len) {
    host_seek(file, position);
    if (file < 0 || host_read(file, data, len) != len) {
        host_fail("\ncortex-a72 kernel: cannot read the program\n");
    }
}

static void load_segment(int64_t file, const Elf64_Phdr *segment) {
    memory_protect(segment->p_vaddr, segment->p_memsz, PROT_READ | PROT_WRITE);
    memory_touch(segment->p_vaddr, segment->p_filesz, PROT_WRITE);
    read_at(file, segment->p_offset, (void *)segment->p_vaddr, segment->p_filesz);
    if (!(segment->p_flags & PF_W)) {
        memory_protect(segment->p_vaddr, segment->p_memsz, PROT_READ);
    }
}

/* The stack as Linux leaves it: one empty argument, no environment, and the auxiliary vector. */
static uint64_t prepare_stack(const Elf64_Ehdr *header, uint64_t image_start) {
    const uint64_t zeros = PROGRAM_SPACE_END - PAGE_BYTES, stack = zeros - PAGE_BYTES;
    memory_map(PROGRAM_SPACE_END - MAIN_STACK_BYTES, MAIN_STACK_BYTES, PROT_READ | PROT_WRITE);
    memory_touch(stack, PAGE_BYTES, PROT_WRITE);
    uint64_t *words = (uint64_t *)stack;
    words[0] = 1;
    words[1] = zeros;
    Elf64_auxv_t *facts = (Elf64_auxv_t *)&words[4];
    facts[0] = (Elf64_auxv_t){AT_PHDR, {image_start + header->e_phoff}};
    facts[1] = (Elf64_auxv_t){AT_PHNUM, {header->e_phnum}};
    facts[2] = (Elf64_auxv_t){AT_PAGESZ, {PAGE_BYTES}};
    facts[3] = (Elf64_auxv_t){AT_HWCAP, {FEATURES}};
    facts[4] = (Elf64_auxv_t){AT_RANDOM, {zeros}};
    return stack;
}

_Noreturn void kernel_main(void) {
    static char path[PAGE_BYTES];
    Elf64_Ehdr header;
    memory_set_up();
    host_command_line(path, sizeof path);
    int64_t file = host_open(path, HOST_READ);
    read_at(file, 0, &header, sizeof header);
    uint64_t image_start = 0, image_end = 0;
    for (int i = 0; i < header.e_phnum; i++) {
        Elf64_Phdr segment;
        read_at(file, header.e_phoff + i * sizeof segment, &segment, sizeof segment);
        if (segment.p_type == PT_LOAD) { /* these come in the order of their addresses */
            load_segment(file, &segment);
            image_start = image_start != 0 ? image_start : segment.p_vaddr - segment.p_offset;
            image_end = segment.p_vaddr + segment.p_memsz;
        }
    }
    host_close(file);
    system_calls_set_up(whole_pages(image_end));
    enter_program(header.e_entry, prepare_stack(&header, image_start));
}

void on_exception(uint64_t x[]) {
    uint64_t syndrome, address;
    READ_REGISTER(esr_el1, syndrome);
    READ_REGISTER(far_el1, address);
    switch (syndrome >> CLASS_SHIFT) {
    case SUPERVISOR_CALL:
        x[0] = system_call(x);
        return;
    case DATA_ABORT:
        if ((syndrome & FAULT_BITS) == ALIGNMENT_FAULT) {
            host_die_of(SIGBUS);
        }
        if (!memory_touch(address << 8 >> 8, 1, syndrome & WAS_WRITE ? PROT_WRITE : PROT_READ)) {
            host_die_of(SIGSEGV);
        }
        return;
    case UNDEFINED:
        host_die_of(SIGILL);
    case BREAKPOINT:
        host_die_of(SIGTRAP);
    default:
        host_die_of(SIGSEGV);
    }
}

/* A system call was given a pointer to nowhere. */
_Noreturn void on_kernel_fault(void) {
    host_die_of(SIGSEGV);
}
