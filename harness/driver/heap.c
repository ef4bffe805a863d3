#include "heap.h"

#include <stdlib.h>

#ifdef SIGBENCH_CONVENTION_CHECK /* a leak must not fill the table at once */
#define MAX_BLOCKS (sizeof(void *) == 8 ? 16384u : 256u)
#else
#define MAX_BLOCKS (sizeof(void *) == 8 ? 16384u : 32u)
#endif

#ifdef __linux__
#include <sched.h>
#define PER_THREAD _Thread_local
static char is_locked;
static void lock(void) {
    while (__atomic_test_and_set(&is_locked, __ATOMIC_ACQUIRE)) {
        sched_yield();
    }
}
static void unlock(void) {
    __atomic_clear(&is_locked, __ATOMIC_RELEASE);
}
#else
#define PER_THREAD
#define lock()
#define unlock()
#endif

int sigbench_heap_is_watched;

static struct {
    uintptr_t start;
    size_t len;
} blocks[MAX_BLOCKS];
static size_t block_count, in_use, peak;
static int overflowed;

/* What an allocator asks of another, or of the system, is not counted a second time. Volatile,
 * since compilers take it that malloc reads no variable of ours. */
static PER_THREAD volatile int is_in_allocator;

void sigbench_heap_start(void) {
    peak = in_use;
}

uint32_t sigbench_heap_peak(void) {
    return overflowed || peak >= SIZE_UNKNOWN ? SIZE_UNKNOWN : (uint32_t)peak;
}

void sigbench_heap_forget(void) {
    lock();
    block_count = in_use = 0;
    overflowed = 0;
    unlock();
}

void sigbench_heap_ignore_thread(int is_ignored) {
    is_in_allocator = is_ignored;
}

static void add_block(uintptr_t start, size_t len) {
    if (block_count == MAX_BLOCKS) {
        overflowed = 1;
        return;
    }
    blocks[block_count].start = start;
    blocks[block_count++].len = len;
    in_use += len;
    peak = in_use > peak ? in_use : peak;
}

static void remove_block(size_t index) {
    in_use -= blocks[index].len;
    blocks[index] = blocks[--block_count];
}

static int is_counted(void) {
    return sigbench_heap_is_watched && !is_in_allocator;
}

static void *leave_allocator(void *start, size_t len) {
    is_in_allocator = 0;
    if (start != NULL) {
        lock();
        add_block((uintptr_t)start, len);
        unlock();
    }
    return start;
}

/* Returns the block's length, or 0 if it was not counted. */
__attribute__((noinline)) static size_t note_freed(void *start) {
    size_t len = 0;
    lock();
    for (size_t i = block_count; i-- > 0;) {
        if (blocks[i].start == (uintptr_t)start) {
            len = blocks[i].len;
            remove_block(i);
            break;
        }
    }
    unlock();
    return len;
}

void sigbench_heap_note_unmapped(void *start, size_t len) {
    const uintptr_t from = (uintptr_t)start, to = from + len;
    if (block_count == 0 || is_in_allocator) {
        return;
    }
    lock();
    for (size_t i = block_count; i-- > 0;) {
        const uintptr_t first = blocks[i].start, end = first + blocks[i].len;
        if (first < to && from < end) {
            remove_block(i);
            if (first < from) {
                add_block(first, from - first);
            }
            if (to < end) {
                add_block(to, end - to);
            }
        }
    }
    unlock();
}

void sigbench_heap_note_mapped(void *start, size_t len) {
    if (is_counted()) {
        sigbench_heap_note_unmapped(start, len); /* it may have been laid over another */
        leave_allocator(start, len);
    }
}

/* A wrapper that nothing calls is dropped by --gc-sections, with its need for the real function. */
#define WRAP_ALLOCATOR(name, parameters, arguments, len)                                           \
    void *__real_##name parameters;                                                                \
    void *__wrap_##name parameters {                                                               \
        if (!is_counted()) {                                                                       \
            return __real_##name arguments;                                                        \
        }                                                                                          \
        is_in_allocator = 1;                                                                       \
        return leave_allocator(__real_##name arguments, len);                                      \
    }

/* If it fails, the old block stays. */
#define WRAP_REALLOCATOR(name, parameters, arguments)                                              \
    void *__real_##name parameters;                                                                \
    void *__wrap_##name parameters {                                                               \
        if (!is_counted()) {                                                                       \
            return __real_##name arguments;                                                        \
        }                                                                                          \
        const size_t old_len = note_freed(start);                                                  \
        is_in_allocator = 1;                                                                       \
        void *moved = __real_##name arguments;                                                     \
        if (moved == NULL && len > 0) {                                                            \
            leave_allocator(start, old_len);                                                       \
        }                                                                                          \
        return leave_allocator(moved, len);                                                        \
    }

WRAP_ALLOCATOR(malloc, (size_t len), (len), len)
WRAP_ALLOCATOR(calloc, (size_t count, size_t each), (count, each), (count * each))
WRAP_ALLOCATOR(aligned_alloc, (size_t alignment, size_t len), (alignment, len), len)
WRAP_ALLOCATOR(memalign, (size_t alignment, size_t len), (alignment, len), len)
WRAP_REALLOCATOR(realloc, (void *start, size_t len), (start, len))

int __real_posix_memalign(void **start, size_t alignment, size_t len);
int __wrap_posix_memalign(void **start, size_t alignment, size_t len) {
    if (!is_counted()) {
        return __real_posix_memalign(start, alignment, len);
    }
    is_in_allocator = 1;
    int error = __real_posix_memalign(start, alignment, len);
    leave_allocator(error == 0 ? *start : NULL, len);
    return error;
}

void __real_free(void *start);
void __wrap_free(void *start) {
    if (block_count > 0) {
        note_freed(start);
    }
    __real_free(start);
}

/* newlib's own functions, such as strdup, go to these and not to malloc. */
#ifdef _NEWLIB_VERSION
WRAP_ALLOCATOR(_malloc_r, (void *context, size_t len), (context, len), len)
WRAP_ALLOCATOR(_calloc_r, (void *context, size_t count, size_t each), (context, count, each),
               (count * each))
WRAP_ALLOCATOR(_memalign_r, (void *context, size_t alignment, size_t len),
               (context, alignment, len), len)
WRAP_REALLOCATOR(_realloc_r, (void *context, void *start, size_t len), (context, start, len))

void __real__free_r(void *context, void *start);
void __wrap__free_r(void *context, void *start) {
    if (block_count > 0) {
        note_freed(start);
    }
    __real__free_r(context, start);
}
#endif

/* When a static program starts, libgcc 13 and later allocates here for its own unwinder. */
#ifdef __linux__
__attribute__((weak)) void __real___register_frame_info(const void *frames, void *object);
void __wrap___register_frame_info(const void *frames, void *object) {
    if (__real___register_frame_info != NULL) {
        is_in_allocator = 1;
        __real___register_frame_info(frames, object);
        is_in_allocator = 0;
    }
}
#endif
