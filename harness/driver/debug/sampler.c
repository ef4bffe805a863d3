/* Samples the stack while a call is measured, and sends the samples ahead of its reply.
 * Each is the byte SAMPLE_MARK, a byte for its depth, and that many 64-bit addresses, innermost
 * first and as the program's file has them; one in a shared library is far beyond the file's. */
#define _GNU_SOURCE
#include <execinfo.h>
#include <link.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>

#include "hal.h"

#define SAMPLE_MARK 'T'
#define PERIOD_NS 199999 /* a prime, so that it keeps in step with nothing */
#define MOST_SAMPLES 16384
#define MOST_FRAMES 64
#define OWN_FRAMES 2 /* the handler's, and the kernel's return from it */

static struct {
    int depth;
    void *frames[MOST_FRAMES];
} samples[MOST_SAMPLES];
static volatile sig_atomic_t is_sampling, taken, ticks, stride;
static uintptr_t load_address;

void __real_sigbench_hal_start(void);
void __real_sigbench_hal_stop(uint64_t cost[SIGBENCH_COUNTERS]);

/* When there is no more room, half of the samples go and the rate halves. */
static void take_sample(int signal) {
    (void)signal;
    if (!is_sampling || ticks++ % stride != 0) {
        return;
    }
    samples[taken].depth = backtrace(samples[taken].frames, MOST_FRAMES);
    if (++taken == MOST_SAMPLES) {
        for (taken = 0; taken < MOST_SAMPLES / 2; taken++) {
            samples[taken] = samples[2 * taken];
        }
        stride *= 2;
    }
}

static int note_load_address(struct dl_phdr_info *program, size_t size, void *data) {
    (void)size;
    (void)data;
    load_address = program->dlpi_addr;
    return 1;
}

/* The timer is never stopped, so that it falls anywhere within even the shortest call. */
static void start_timer(void) {
    backtrace(samples[0].frames, 1); /* it loads a library, which a handler must not */
    dl_iterate_phdr(note_load_address, NULL);
    sigaction(SIGPROF, &(struct sigaction){.sa_handler = take_sample, .sa_flags = SA_RESTART},
              NULL);
    struct sigevent event = {.sigev_notify = SIGEV_THREAD_ID, .sigev_signo = SIGPROF};
    event._sigev_un._tid = gettid();
    timer_t timer;
    if (timer_create(CLOCK_MONOTONIC, &event, &timer) != 0) {
        sigbench_report_fault("no timer can be made for sampling");
    }
    timer_settime(timer, 0, &(struct itimerspec){{0, PERIOD_NS}, {0, PERIOD_NS}}, NULL);
}

void __wrap_sigbench_hal_start(void) {
    if (stride == 0) {
        start_timer();
    }
    stride = 1;
    taken = ticks = 0;
    __real_sigbench_hal_start();
    is_sampling = 1;
}

void __wrap_sigbench_hal_stop(uint64_t cost[SIGBENCH_COUNTERS]) {
    is_sampling = 0;
    __real_sigbench_hal_stop(cost);
    for (int i = 0; i < taken; i++) {
        const int depth = samples[i].depth > OWN_FRAMES ? samples[i].depth - OWN_FRAMES : 0;
        sigbench_hal_write((const uint8_t[]){SAMPLE_MARK, (uint8_t)depth}, 2);
        for (int j = 0; j < depth; j++) {
            const uint64_t address = (uintptr_t)samples[i].frames[OWN_FRAMES + j] - load_address;
            sigbench_hal_write((const uint8_t *)&address, sizeof address);
        }
    }
}
