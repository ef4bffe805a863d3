/* The system calls of the driver and of the C library. Any other fails with ENOSYS. */
#include <asm/stat.h>
#include <asm/unistd.h>
#include <linux/errno.h>
#include <linux/fcntl.h>
#include <linux/futex.h>
#include <linux/mman.h>
#include <linux/sched.h>
#include <linux/stat.h>
#include <linux/time_types.h>

#include "../guest/markers.h"
#include "kernel.h"

#define DESCRIPTORS 256
#define PROCESS_ID 2
#define TEXT_OF(number) #number
#define DESCRIPTOR_PATH(number) "/proc/self/fd/" TEXT_OF(number)

static int64_t files[DESCRIPTORS]; /* the host's handles, which are never 0 */
static int64_t random_file;
static uint64_t program_break;
static uint64_t next_mapping = PROGRAM_SPACE_END / 2;

void system_calls_set_up(uint64_t end_of_program) {
    program_break = end_of_program;
    files[0] = host_open(":tt", HOST_READ);
    files[1] = host_open(":tt", HOST_WRITE);
    files[2] = host_open(":tt", HOST_APPEND);
    files[COUNTS_FD] = host_open(DESCRIPTOR_PATH(COUNTS_FD), HOST_READ);
    random_file = host_open("/dev/urandom", HOST_READ);
}

static int64_t file_of(uint64_t descriptor) {
    return descriptor < DESCRIPTORS ? files[descriptor] : 0;
}

static int64_t add_descriptor(int64_t file, uint64_t least) {
    for (uint64_t descriptor = least; descriptor < DESCRIPTORS; descriptor++) {
        if (files[descriptor] == 0) {
            files[descriptor] = file;
            return descriptor;
        }
    }
    return -EMFILE;
}

static int64_t open_file(const char *path, uint64_t flags) {
    int mode = flags & O_APPEND ? HOST_APPEND : flags & O_TRUNC ? HOST_WRITE : HOST_UPDATE;
    int64_t file = host_open(path, (flags & O_ACCMODE) == O_RDONLY ? HOST_READ : mode);
    return file < 0 ? -ENOENT : add_descriptor(file, 0);
}

static int64_t close_descriptor(uint64_t descriptor) {
    int64_t file = file_of(descriptor);
    if (file == 0) {
        return -EBADF;
    }
    files[descriptor] = 0;
    for (int other = 0; other < DESCRIPTORS; other++) {
        if (files[other] == file) {
            return 0;
        }
    }
    host_close(file);
    return 0;
}

static int64_t duplicate(uint64_t descriptor, uint64_t least) {
    return file_of(descriptor) == 0 ? -EBADF : add_descriptor(file_of(descriptor), least);
}

static int64_t read_file(int64_t file, uint64_t data, uint64_t len) {
    if (file <= 0 || !memory_touch(data, len, PROT_WRITE)) {
        return file <= 0 ? -EBADF : -EFAULT;
    }
    return host_read(file, (void *)data, len);
}

static int64_t write_file(int64_t file, uint64_t data, uint64_t len) {
    if (file <= 0 || !memory_touch(data, len, PROT_READ)) {
        return file <= 0 ? -EBADF : -EFAULT;
    }
    return host_write(file, (const void *)data, len);
}

static int64_t write_pieces(int64_t file, const uint64_t (*pieces)[2], uint64_t count) {
    int64_t total = 0;
    for (uint64_t i = 0; i < count; i++) {
        int64_t written = write_file(file, pieces[i][0], pieces[i][1]);
        if (written < 0) {
            return written;
        }
        total += written;
    }
    return total;
}

/* Every file is a pipe. The block size decides stdio's buffers, and so the heap's addresses. */
static int64_t describe_file(uint64_t address) {
    if (!memory_touch(address, sizeof(struct stat), PROT_WRITE)) {
        return -EFAULT;
    }
    *(struct stat *)address = (struct stat){.st_mode = S_IFIFO, .st_blksize = PAGE_BYTES};
    return 0;
}

static bool is_range(uint64_t start, uint64_t len) {
    return start % PAGE_BYTES == 0 && start < PROGRAM_SPACE_END && len < PROGRAM_SPACE_END - start;
}

static int64_t map(uint64_t start, uint64_t len, int protection, uint64_t flags) {
    bool is_fixed = flags & (MAP_FIXED | MAP_FIXED_NOREPLACE);
    start = is_fixed ? start : next_mapping;
    if (!(flags & MAP_ANONYMOUS) || !is_range(start, len)) {
        return -ENOMEM;
    }
    if (!is_fixed) {
        next_mapping += whole_pages(len);
    }
    memory_map(start, len, protection);
    return start;
}

static int64_t move_break(uint64_t wanted) {
    if (wanted > program_break && wanted - program_break < RAM_BYTES) {
        memory_protect(program_break, wanted - program_break, PROT_READ | PROT_WRITE);
        program_break = wanted;
    }
    return program_break;
}

static int64_t list_touched_pages(uint64_t start, uint64_t len, uint8_t *touched) {
    uint64_t count = whole_pages(len) / PAGE_BYTES;
    if (!is_range(start, len) || !memory_touch((uint64_t)touched, count, PROT_WRITE)) {
        return -EFAULT;
    }
    for (uint64_t i = 0; i < count; i++) {
        touched[i] = memory_was_touched(start + i * PAGE_BYTES);
    }
    return 0;
}

/* The driver's first thread only waits for the host to hang up, so its second takes over. */
static int64_t start_thread(uint64_t flags, uint64_t stack, int32_t *identifier, uint64_t local) {
    static bool has_started;
    if (!(flags & CLONE_THREAD)) {
        return -ENOSYS;
    }
    if (has_started) {
        host_fail("\ncortex-a72 model: thread 0 00000000\n");
    }
    has_started = true;
    *identifier = PROCESS_ID + 1;
    WRITE_REGISTER(sp_el0, stack);
    WRITE_REGISTER(tpidr_el0, local);
    return 0;
}

static int64_t tell_time(struct __kernel_timespec *time) {
    uint64_t ticks, frequency;
    if (!memory_touch((uint64_t)time, sizeof *time, PROT_WRITE)) {
        return -EFAULT;
    }
    READ_REGISTER(cntvct_el0, ticks);
    READ_REGISTER(cntfrq_el0, frequency);
    time->tv_sec = ticks / frequency;
    time->tv_nsec = ticks % frequency * 1000000000 / frequency;
    return 0;
}

int64_t system_call(const uint64_t x[]) {
    switch (x[8]) {
    case __NR_openat:
        return open_file((const char *)x[1], x[2]);
    case __NR_close:
        return close_descriptor(x[0]);
    case __NR_dup3:
        close_descriptor(x[1]);
        return duplicate(x[0], x[1]);
    case __NR_fcntl:
        if (x[1] == F_DUPFD || x[1] == F_DUPFD_CLOEXEC) {
            return duplicate(x[0], x[2]);
        }
        return x[1] == F_GETFL ? O_RDWR : 0;
    case __NR_read:
        return read_file(file_of(x[0]), x[1], x[2]);
    case __NR_getrandom:
        return read_file(random_file, x[0], x[1]);
    case __NR_write:
        return write_file(file_of(x[0]), x[1], x[2]);
    case __NR_writev:
        return write_pieces(file_of(x[0]), (const uint64_t (*)[2])x[1], x[2]);
    case __NR_lseek:
        return -ESPIPE;
    case __NR_fstat:
        return describe_file(x[1]);
    case __NR_newfstatat:
        return x[3] & AT_EMPTY_PATH ? describe_file(x[2]) : -ENOSYS;
    case __NR_brk:
        return move_break(x[0]);
    case __NR_mmap:
        return map(x[0], x[1], (int)x[2], x[3]);
    case __NR_munmap:
        return map(x[0], x[1], PROT_NONE, MAP_FIXED | MAP_ANONYMOUS) < 0 ? -EINVAL : 0;
    case __NR_mprotect:
        if (!is_range(x[0], x[1])) {
            return -EINVAL;
        }
        memory_protect(x[0], x[1], (int)x[2]);
        return 0;
    case __NR_mincore:
        return list_touched_pages(x[0], x[1], (uint8_t *)x[2]);
    case __NR_clone:
        return start_thread(x[0], x[1], (int32_t *)x[2], x[3]);
    case __NR_futex:
        return (x[1] & FUTEX_CMD_MASK) == FUTEX_WAKE ? 0 : -EAGAIN;
    case __NR_clock_gettime:
        return tell_time((struct __kernel_timespec *)x[1]);
    case __NR_getpid:
    case __NR_getppid:
    case __NR_gettid:
    case __NR_set_tid_address:
        return PROCESS_ID;
    case __NR_madvise:
    case __NR_rt_sigaction:
    case __NR_rt_sigprocmask:
        return 0;
    case __NR_kill:
        host_die_of((int)x[1]);
    case __NR_tgkill:
        host_die_of((int)x[2]);
    case __NR_exit:
    case __NR_exit_group:
        host_exit((int)x[0]);
    default:
        return -ENOSYS;
    }
}

/* The compiler calls this to clear a structure. */
void *memset(void *start, int value, size_t len) {
    for (volatile uint8_t *byte = start; len > 0; len--) {
        *byte++ = (uint8_t)value;
    }
    return start;
}
