/* The host's side under QEMU: semihosting carries the protocol and the timing model counts. */
#include "firmware.h"
#include "hal.h"

/* Arm's "Semihosting for AArch32 and AArch64". */
enum { SYS_OPEN = 0x01, SYS_CLOSE = 0x02, SYS_WRITE = 0x05, SYS_READ = 0x06, SYS_EXIT = 0x18 };
enum { MODE_READ = 0, MODE_WRITE = 4, MODE_APPEND = 8 };
#define APPLICATION_EXIT 0x20026u

/* A page of QEMU's. Variables that shared one with the guard would be many times slower. */
const uint32_t firmware_guard_bytes = 1024;

static uint32_t requests, replies SIGBENCH_SURVIVES_OVERFLOW;

static uint32_t semihost(uint32_t operation, uintptr_t parameter) {
    register uint32_t r0 __asm__("r0") = operation;
    register uintptr_t r1 __asm__("r1") = parameter;
    __asm__ volatile("bkpt 0xab" : "+r"(r0) : "r"(r1) : "memory");
    return r0;
}

static uint32_t open_console(uint32_t mode) {
    static const char name[] = ":tt";
    const uint32_t parameters[] = {(uintptr_t)name, mode, sizeof name - 1};
    return semihost(SYS_OPEN, (uintptr_t)parameters);
}

/* Reads and writes return how many bytes are left; all of them means that the host has gone. */
static int transfer(uint32_t operation, uint32_t handle, uintptr_t data, size_t len) {
    while (len > 0) {
        const uint32_t parameters[] = {handle, data, len};
        uint32_t left = semihost(operation, (uintptr_t)parameters);
        if (left >= len) {
            return -1;
        }
        data += len - left;
        len = left;
    }
    return 0;
}

void firmware_set_up(void) {
    requests = open_console(MODE_READ);
    replies = open_console(MODE_WRITE);
}

/* Appending to the console means standard error. No handle is kept, as it would move variables. */
int _write(int file, const void *data, size_t len) {
    (void)file;
    const uint32_t log = open_console(MODE_APPEND);
    transfer(SYS_WRITE, log, (uintptr_t)data, len);
    semihost(SYS_CLOSE, (uintptr_t)&log);
    return (int)len;
}

void firmware_halt(void) {
    for (;;) {
        semihost(SYS_EXIT, APPLICATION_EXIT);
    }
}

/* The model knows these three by address, so they must stay whole, apart and called. */
#define MARKER __attribute__((noipa))

MARKER int sigbench_hal_read(uint8_t *data, size_t len) {
    return transfer(SYS_READ, requests, (uintptr_t)data, len);
}

MARKER void sigbench_hal_start(void) {
}

/* The model has stopped counting by now. With the call's stack, this is the RAM that it needs. */
MARKER void sigbench_hal_stop(uint64_t cost[SIGBENCH_COUNTERS]) {
    uint8_t *stack_pointer = __builtin_frame_address(0);
    cost[0] = memory_below_stack() + (size_t)(firmware_ram_end - stack_pointer);
}

void sigbench_hal_write(const uint8_t *data, size_t len) {
    transfer(SYS_WRITE, replies, (uintptr_t)data, len);
}

void sigbench_hal_flush(void) {
}

const char *sigbench_hal_describe(void) {
    return "counters=ram-in-use\n";
}
