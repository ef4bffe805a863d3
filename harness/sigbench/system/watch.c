/* Preloaded into a tool and all that it starts, this lists the paths that they ask for.
 *
 * Each record in the file $SIGBENCH_WATCH_LOG is a letter, a whole path and a zero byte. watch.py
 * reads them. The wrappers have names of their own in C, since the C library's headers rename and
 * redeclare these functions in ways that vary. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { ABSENT = 'a', PROBED = 'p', READ = 'r', WRITTEN = 'w' };

static char log_path[PATH_MAX];

/* A tool whose record is lost must fail, or what it made would pass for current ever after. */
static void append(const char *record, size_t length) {
    const long log = syscall(SYS_openat, AT_FDCWD, log_path, O_WRONLY | O_APPEND | O_CLOEXEC);
    if (log < 0 || syscall(SYS_write, log, record, length) != (long)length) {
        perror("sigbench cannot list the files that are read");
        _exit(EXIT_FAILURE);
    }
    syscall(SYS_close, log);
}

static void note(char use, int folder, const char *path, int failed) {
    const int error = errno;
    if (log_path[0] == '\0' || path == NULL || path[0] == '\0' || strlen(path) >= PATH_MAX) {
        return;
    }
    char record[2 * PATH_MAX + 2] = {use};
    if (failed) {
        record[0] = error == ENOENT || error == ENOTDIR ? ABSENT : PROBED;
    }
    if (path[0] != '/') {
        char link[32] = "/proc/self/cwd";
        if (folder != AT_FDCWD) {
            snprintf(link, sizeof link, "/proc/self/fd/%d", folder);
        }
        if (readlink(link, record + 1, PATH_MAX - 1) > 1) {
            strcat(record, "/");
        }
    }
    strcat(record, path);
    append(record, strlen(record) + 1);
    errno = error;
}

__attribute__((constructor)) static void start(void) {
    const char *named = getenv("SIGBENCH_WATCH_LOG");
    char program[PATH_MAX] = "";
    snprintf(log_path, sizeof log_path, "%s", named ? named : "");
    if (readlink("/proc/self/exe", program, sizeof program - 1) > 0) {
        note(PROBED, AT_FDCWD, program, 0);
    }
}

static char use_of_flags(int flags) {
    return (flags & O_ACCMODE) != O_RDONLY ? WRITTEN : flags & O_PATH ? PROBED : READ;
}

static char use_of_mode(const char *mode) {
    return strpbrk(mode, "wa+") ? WRITTEN : READ;
}

#define FAILED(result) _Generic(result, int: (long)(result) < 0, default: !(result))

#define WRAP_AFTER(prologue, type, name, use, folder, parameters, ...)                             \
    type watched_##name parameters __asm__(#name);                                                 \
    type watched_##name parameters {                                                               \
        prologue;                                                                                  \
        __typeof__(watched_##name) *real;                                                          \
        *(void **)&real = dlsym(RTLD_NEXT, #name);                                                 \
        type result = real(__VA_ARGS__);                                                           \
        note(use, folder, path, FAILED(result));                                                   \
        return result;                                                                             \
    }
#define WRAP(...) WRAP_AFTER(, __VA_ARGS__)

#define TAKE_MODE                                                                                  \
    va_list rest;                                                                                  \
    va_start(rest, flags);                                                                         \
    const int mode = flags & O_CREAT || (flags & O_TMPFILE) == O_TMPFILE ? va_arg(rest, int) : 0;  \
    va_end(rest)

/* Each of these has a twin whose name ends in 64. */
#define WRAP_FAMILY(n)                                                                             \
    WRAP_AFTER(TAKE_MODE, int, open##n, use_of_flags(flags), AT_FDCWD,                             \
               (const char *path, int flags, ...), path, flags, mode)                              \
    WRAP_AFTER(TAKE_MODE, int, openat##n, use_of_flags(flags), at,                                 \
               (int at, const char *path, int flags, ...), at, path, flags, mode)                  \
    WRAP(int, __open##n##_2, use_of_flags(flags), AT_FDCWD, (const char *path, int flags), path,   \
         flags)                                                                                    \
    WRAP(int, __openat##n##_2, use_of_flags(flags), at, (int at, const char *path, int flags), at, \
         path, flags)                                                                              \
    WRAP(void *, fopen##n, use_of_mode(mode), AT_FDCWD, (const char *path, const char *mode),      \
         path, mode)                                                                               \
    WRAP(void *, freopen##n, use_of_mode(mode), AT_FDCWD,                                          \
         (const char *path, const char *mode, void *stream), path, mode, stream)                   \
    WRAP(int, stat##n, PROBED, AT_FDCWD, (const char *path, void *to), path, to)                   \
    WRAP(int, lstat##n, PROBED, AT_FDCWD, (const char *path, void *to), path, to)                  \
    WRAP(int, fstatat##n, PROBED, at, (int at, const char *path, void *to, int flags), at, path,   \
         to, flags)                                                                                \
    WRAP(int, __xstat##n, PROBED, AT_FDCWD, (int abi, const char *path, void *to), abi, path, to)  \
    WRAP(int, __lxstat##n, PROBED, AT_FDCWD, (int abi, const char *path, void *to), abi, path, to)

WRAP_FAMILY()
WRAP_FAMILY(64)
WRAP(int, statx, PROBED, at, (int at, const char *path, int flags, unsigned mask, void *to), at,
     path, flags, mask, to)
WRAP(int, access, PROBED, AT_FDCWD, (const char *path, int mode), path, mode)
WRAP(int, faccessat, PROBED, at, (int at, const char *path, int mode, int flags), at, path, mode,
     flags)
WRAP(void *, opendir, READ, AT_FDCWD, (const char *path), path)
WRAP(int, rename, WRITTEN, AT_FDCWD, (const char *from, const char *path), from, path)
WRAP(int, mkdir, WRITTEN, AT_FDCWD, (const char *path, unsigned mode), path, mode)
