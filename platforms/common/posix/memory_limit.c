/* Says so when a program dies after `--memory` refused it an allocation; target/link.py reads this.
 *
 * Only real machines link it. It goes by errno, which keeps it out of every timed allocation. */
#define _GNU_SOURCE
#include <errno.h>
#include <malloc.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* To give a thread its own arena, malloc maps 128 MB. Where that is refused, every later
 * allocation is a system call and leaves ENOMEM behind, even as it succeeds. */
#define MEGABYTES_FOR_ARENAS 256

static void report_refusal(void) {
    static const char notice[] = "\nsigbench driver: cannot reserve memory\n";
    if (errno == ENOMEM) {
        ssize_t written = write(STDERR_FILENO, notice, sizeof notice - 1);
        (void)written;
    }
}

static void on_fatal_signal(int number) {
    report_refusal();
    raise(number);
}

static void watch(long megabytes) {
    static const int fatal[] = {SIGSEGV, SIGBUS, SIGABRT, SIGILL, SIGTRAP};
    const struct sigaction once = {.sa_handler = on_fatal_signal, .sa_flags = (int)SA_RESETHAND};
    for (size_t i = 0; i < sizeof fatal / sizeof *fatal; i++) {
        sigaction(fatal[i], &once, NULL);
    }
    atexit(report_refusal);
#ifdef M_ARENA_MAX
    if (megabytes < MEGABYTES_FOR_ARENAS) {
        mallopt(M_ARENA_MAX, 1);
    }
#else
    (void)megabytes;
#endif
}

/* Only glibc gives a constructor the arguments. Without a limit, signals are left to sanitisers. */
#ifdef __GLIBC__
__attribute__((constructor)) static void watch_if_limited(int argc, char **argv) {
    for (int i = 1; i + 1 < argc; i += 2) {
        if (strcmp(argv[i], "--memory") == 0) {
            watch(strtol(argv[i + 1], NULL, 10));
        }
    }
}
#endif
