/* Files and exit, by Arm's "Semihosting for AArch32 and AArch64". */
#include "kernel.h"

enum {
    SYS_OPEN = 0x01,
    SYS_CLOSE = 0x02,
    SYS_WRITE = 0x05,
    SYS_READ = 0x06,
    SYS_SEEK = 0x0A,
    SYS_GET_CMDLINE = 0x15,
    SYS_EXIT = 0x18,
};
#define APPLICATION_EXIT 0x20026

static int64_t semihost(uint64_t operation, uint64_t first, uint64_t second, uint64_t third) {
    uint64_t parameters[] = {first, second, third};
    register uint64_t x0 __asm__("x0") = operation;
    register uint64_t *x1 __asm__("x1") = parameters;
    __asm__ volatile("hlt #0xf000" : "+r"(x0) : "r"(x1) : "memory");
    return (int64_t)x0;
}

static uint64_t length_of(const char *text) {
    uint64_t len = 0;
    while (text[len] != '\0') {
        len++;
    }
    return len;
}

int64_t host_open(const char *path, int mode) {
    return semihost(SYS_OPEN, (uint64_t)path, mode, length_of(path));
}

void host_close(int64_t file) {
    semihost(SYS_CLOSE, file, 0, 0);
}

void host_seek(int64_t file, uint64_t position) {
    semihost(SYS_SEEK, file, position, 0);
}

uint64_t host_read(int64_t file, void *data, uint64_t len) {
    return len - semihost(SYS_READ, file, (uint64_t)data, len);
}

uint64_t host_write(int64_t file, const void *data, uint64_t len) {
    return len - semihost(SYS_WRITE, file, (uint64_t)data, len);
}

void host_command_line(char *text, uint64_t capacity) {
    semihost(SYS_GET_CMDLINE, (uint64_t)text, capacity, 0);
}

void host_exit(int status) {
    for (;;) {
        semihost(SYS_EXIT, APPLICATION_EXIT, status, 0);
    }
}

void host_fail(const char *message) {
    host_write(host_open(":tt", HOST_APPEND), message, length_of(message));
    host_exit(1);
}

/* cortex_a/emulated.py reads this line. */
void host_die_of(int signal) {
    static char line[] = "\ncortex-a72 kernel: signal 00\n";
    line[sizeof line - 4] += signal / 10 % 10;
    line[sizeof line - 3] += signal % 10;
    host_fail(line);
}
