/* Just enough of Linux to run the driver's static program on qemu-system-aarch64's `virt`, for
 * systems whose user-mode QEMU cannot load the model. The program and its addresses are the same,
 * and the model leaves this code out, so the counts are the same too.
 *
 * There is one thread, no signal is delivered, and files are the host's, through semihosting. */
#ifndef SIGBENCH_A72_KERNEL_H
#define SIGBENCH_A72_KERNEL_H

/* cortex_a/emulated.py gives the machine this much RAM, and links the kernel into it. */
#define RAM_START 0x40000000
#define RAM_BYTES 0x80000000
/* RAM appears here, where no pointer of the program can lead. The kernel is linked at its physical
 * address and runs at this offset, so it must hold no absolute pointer. */
#define HIGH_HALF 0xFFFFFF8000000000

#ifndef __ASSEMBLER__
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PAGE_BYTES ((uint64_t)4096)
#define PROGRAM_SPACE_END ((uint64_t)1 << 39)

#define READ_REGISTER(name, variable) __asm__ volatile("mrs %0, " #name : "=r"(variable))
#define WRITE_REGISTER(name, value) __asm__ volatile("msr " #name ", %0\n isb" : : "r"(value))

static inline uint64_t whole_pages(uint64_t bytes) {
    return (bytes + PAGE_BYTES - 1) & -PAGE_BYTES;
}

/* start.S */
_Noreturn void enter_program(uint64_t entry, uint64_t stack);

/* memory.c. A page gets its RAM when it is first touched. */
void memory_set_up(void);
/* Makes the range read as zeros; `protection` is mmap's. */
void memory_map(uint64_t start, uint64_t len, int protection);
void memory_protect(uint64_t start, uint64_t len, int protection);
/* False if the program may not access the range in that way. */
bool memory_touch(uint64_t start, uint64_t len, int protection);
bool memory_was_touched(uint64_t page);

/* host.c. Modes are those of semihosting; a transfer returns how many bytes it moved. */
enum { HOST_READ = 1, HOST_UPDATE = 3, HOST_WRITE = 5, HOST_APPEND = 9 };
int64_t host_open(const char *path, int mode); /* negative on failure */
void host_close(int64_t file);
void host_seek(int64_t file, uint64_t position);
uint64_t host_read(int64_t file, void *data, uint64_t len);
uint64_t host_write(int64_t file, const void *data, uint64_t len);
void host_command_line(char *text, uint64_t capacity);
_Noreturn void host_exit(int status);
_Noreturn void host_fail(const char *message);
_Noreturn void host_die_of(int signal);

/* system_calls.c. x holds the program's registers. */
void system_calls_set_up(uint64_t end_of_program);
int64_t system_call(const uint64_t x[]);
#endif

#endif
