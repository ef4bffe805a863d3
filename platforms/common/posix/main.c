/* The driver as a process: requests on standard input, replies on standard output.
 *
 * Arguments: [--cpu N] to pin it, [--memory MEGABYTES] to limit its address space. */
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include "footprint.h"
#include "hal.h"

#define MEGABYTE ((size_t)1 << 20)
#define STACK_BYTES (256 * MEGABYTE)
#define ARENA_BYTES (512 * MEGABYTE)

static int request_fd, reply_fd;
static FILE *requests, *replies;
static uint8_t *stack, *arena;
static uint8_t *stack_floor; /* found once for each request */

static void die(const char *what) {
    fprintf(stderr, "sigbench driver: %s: %s\n", what, strerror(errno));
    _exit(70);
}

/* Before the constructors of shared libraries too, which may make tables. */
__attribute__((used, section(".preinit_array"))) static void (*watch)(void) = sigbench_watch_memory;

/* Before any constructor of the implementation: what it prints must not reach the protocol. */
__attribute__((constructor(101))) static void take_standard_streams(void) {
    request_fd = fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 10);
    reply_fd = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 10);
    int nothing = open("/dev/null", O_RDONLY);
    if (request_fd < 0 || reply_fd < 0 || nothing < 0 || dup2(nothing, STDIN_FILENO) < 0 ||
        dup2(STDERR_FILENO, STDOUT_FILENO) < 0) {
        die("cannot redirect the standard streams");
    }
    close(nothing);
    setvbuf(stdout, NULL, _IOLBF, 0); /* so that a crash loses no line */
}

int sigbench_hal_read(uint8_t *data, size_t len) {
    return fread(data, 1, len, requests) == len ? 0 : -1;
}

void sigbench_hal_write(const uint8_t *data, size_t len) {
    if (fwrite(data, 1, len, replies) != len) {
        die("cannot reply");
    }
}

void sigbench_hal_flush(void) {
    stack_floor = NULL;
    fflush(stdout);
    fflush(replies);
}

uint8_t *sigbench_hal_arena(size_t len, size_t *available) {
    *available = ARENA_BYTES;
    return len <= ARENA_BYTES ? arena : NULL;
}

uint8_t *sigbench_hal_stack_touched(uint8_t *floor) {
    return sigbench_lowest_touched(stack, floor);
}

/* Some way below the deepest page ever touched. */
__attribute__((noinline)) static uint8_t *find_stack_floor(void) {
    const size_t page_bytes = (size_t)sysconf(_SC_PAGESIZE);
    const uint8_t *touched = sigbench_lowest_touched(stack, stack + STACK_BYTES);
    const size_t untouched = touched ? (size_t)(touched - stack) / page_bytes * page_bytes : 0;
    return untouched > SIGBENCH_PAINTED_BYTES ? stack + untouched - SIGBENCH_PAINTED_BYTES : stack;
}

uint8_t *sigbench_hal_stack_floor(void) {
    if (stack_floor == NULL) {
        stack_floor = find_stack_floor();
    }
    return stack_floor;
}

/* Address space between two inaccessible megabytes, so that running off an end faults. */
static uint8_t *reserve(size_t len) {
    uint8_t *start = mmap(NULL, len + 2 * MEGABYTE, PROT_NONE,
                          MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (start == MAP_FAILED || mprotect(start + MEGABYTE, len, PROT_READ | PROT_WRITE) != 0) {
        die("cannot reserve memory");
    }
    /* Huge pages come and go by chance, and would make equal processes differ in speed. */
    madvise(start + MEGABYTE, len, MADV_NOHUGEPAGE);
    return start + MEGABYTE;
}

static void apply_option(const char *name, long value) {
    if (strcmp(name, "--cpu") == 0) {
        cpu_set_t cpus;
        CPU_ZERO(&cpus);
        CPU_SET(value, &cpus);
        if (sched_setaffinity(0, sizeof cpus, &cpus) != 0) {
            die("cannot pin to that CPU");
        }
    } else if (strcmp(name, "--memory") == 0) {
        rlim_t bytes = (rlim_t)value * MEGABYTE + STACK_BYTES + ARENA_BYTES;
        setrlimit(RLIMIT_AS, &(struct rlimit){bytes, bytes});
    }
}

static void *serve(void *unused) {
    (void)unused;
    sigbench_serve();
    exit(0);
}

int main(int argc, char **argv) {
    sigbench_stop_watching_memory();
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    for (int i = 1; i + 1 < argc; i += 2) {
        apply_option(argv[i], strtol(argv[i + 1], NULL, 10));
    }
    requests = fdopen(request_fd, "rb");
    replies = fdopen(reply_fd, "wb");
    if (requests == NULL || replies == NULL) {
        die("cannot open the streams");
    }
    setvbuf(replies, NULL, _IOFBF, 1 << 16);
    stack = reserve(STACK_BYTES);
    arena = reserve(ARENA_BYTES);

    pthread_attr_t attributes;
    pthread_t server;
    pthread_attr_init(&attributes);
    pthread_attr_setstack(&attributes, stack, STACK_BYTES);
    if ((errno = pthread_create(&server, &attributes, serve, NULL)) != 0) {
        die("cannot start a thread");
    }

    /* An operation that never returns must not outlive the host, even one across a network. */
    struct pollfd hangup = {.fd = request_fd, .events = POLLRDHUP};
    while (poll(&hangup, 1, -1) < 0 && errno == EINTR) {
    }
    sleep(2);
    kill(getpgrp() == getpid() ? 0 : getpid(), SIGKILL);
    return 1;
}
