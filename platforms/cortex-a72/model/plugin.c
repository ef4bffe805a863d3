/* The QEMU plugin: feeds the instructions between two markers to the pipeline.
 *
 * Options:
 *   limit=N       instructions that one request may take
 *   profile=FILE  gets, after each measurement, the address and cycles of each block that ran
 *   model=0       only enforces the limit and the instruction set, which is much faster
 *
 * It ends a run by printing "cortex-a72 model: WHY ADDRESS OPCODE", for cortex_a/emulated.py. */
#define _POSIX_C_SOURCE 200809L
#include "plugin.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "../guest/markers.h"
#include "../kernel/kernel.h"
#include "pipeline.h"
#include "predictor.h"

#define DRIVER_THREADS 2 /* one serves, and one sleeps until the host hangs up */

typedef struct {
    uint64_t accessed; /* the first address of its latest run, until that has been timed */
    uint64_t address;
    uint32_t word;
    instruction decoded;
} step;

typedef struct block {
    struct block *next_used;
    bool is_used;
    uint64_t cycles;
    size_t len;
    step steps[];
} block;

static bool models, measuring, was_interrupted;
static uint64_t limit, spent, spent_at_start;
static const char *profile_path;
static int counts_fd;
static unsigned measured_cpu;
static block *running; /* timed once it has ended, when its addresses and its exit are known */
static block *used_blocks;

static _Noreturn void give_up(const char *why, const step *where) {
    fprintf(stderr, "\ncortex-a72 model: %s %" PRIx64 " %08" PRIx32 "\n", why, where->address,
            where->word);
    _exit(EXIT_FAILURE);
}

static _Noreturn void fail(const char *what) {
    perror(what);
    _exit(EXIT_FAILURE);
}

static bool was_predicted(const step *branch, uint64_t next) {
    switch (branch->decoded.kind) {
    case CONDITIONAL_BRANCH:
        return predicts_direction(branch->address, next != branch->address + 4);
    case INDIRECT_BRANCH:
        return predicts_target(branch->address, next);
    default:
        return true;
    }
}

/* How many of a block's steps ran. After a page fault, the rest run as a block of their own. */
static size_t steps_taken(const block *ended, uint64_t next) {
    uint64_t resumed_at = (next - ended->steps[0].address) / sizeof(uint32_t);
    return was_interrupted && resumed_at < ended->len ? resumed_at : ended->len;
}

static void time_block(block *ended, uint64_t next) {
    uint64_t before = pipeline_cycles();
    size_t taken = steps_taken(ended, next);
    for (step *now = ended->steps; now < ended->steps + taken; now++) {
        if (now->decoded.kind == UNKNOWN) {
            give_up("unknown", now);
        }
        pipeline_run(&now->decoded, now->accessed);
        now->accessed = 0;
    }
    if (taken < ended->len) {
        ended->steps[taken].accessed = 0;
        spent -= ended->len - taken;
    } else if (!was_predicted(&ended->steps[ended->len - 1], next)) {
        pipeline_mispredicted();
    }
    ended->cycles += pipeline_cycles() - before;
    if (!ended->is_used) {
        ended->is_used = true;
        ended->next_used = used_blocks;
        used_blocks = ended;
    }
}

static void on_block(unsigned cpu, void *data) {
    block *entered = data;
    if (cpu >= DRIVER_THREADS) {
        give_up("thread", entered->steps);
    }
    if (measuring) {
        if (cpu != measured_cpu) {
            return;
        }
        if (running != NULL) {
            time_block(running, entered->steps[0].address);
        }
        running = entered;
        was_interrupted = false;
    }
    if ((spent += entered->len) > limit) {
        give_up("deadline", entered->steps);
    }
}

static void on_access(unsigned cpu, uint32_t access, uint64_t address, void *data) {
    (void)access;
    step *accessing = data;
    if (measuring && cpu == measured_cpu && accessing->accessed == 0) {
        accessing->accessed = address;
    }
}

static void on_cryptographic(unsigned cpu, void *data) {
    (void)cpu;
    give_up("cryptographic", data);
}

static void on_exception(unsigned cpu, void *data) {
    (void)cpu, (void)data;
    was_interrupted = true;
}

static void on_request(unsigned cpu, void *data) {
    (void)cpu, (void)data;
    spent = 0;
}

static void on_start(unsigned cpu, void *data) {
    if (!models) {
        give_up("off", ((block *)data)->steps);
    }
    for (; used_blocks != NULL; used_blocks = used_blocks->next_used) {
        used_blocks->is_used = false;
        used_blocks->cycles = 0;
    }
    pipeline_reset();
    predictor_reset();
    running = NULL;
    spent_at_start = spent;
    measured_cpu = cpu;
    measuring = true;
}

static void write_profile(void) {
    FILE *file = fopen(profile_path, "wb");
    if (file == NULL) {
        fail(profile_path);
    }
    for (const block *used = used_blocks; used != NULL; used = used->next_used) {
        fwrite((uint64_t[]){used->steps[0].address, used->cycles}, sizeof(uint64_t), 2, file);
    }
    if (ferror(file) || fclose(file) != 0) {
        fail(profile_path);
    }
}

static void on_stop(unsigned cpu, void *data) {
    (void)cpu;
    if (running != NULL) {
        time_block(running, ((block *)data)->steps[0].address);
    }
    running = NULL;
    measuring = false;
    if (profile_path != NULL) {
        write_profile();
    }
    uint64_t counts[] = {pipeline_cycles(), spent - spent_at_start};
    if (write(counts_fd, counts, sizeof counts) != sizeof counts) {
        fail("cannot pass on the counts");
    }
}

static plugin_executed *callback_for(uint32_t first_word) {
    switch (first_word) {
    case MARK_START:
        return on_start;
    case MARK_STOP:
        return on_stop;
    case MARK_REQUEST:
        return on_request;
    default:
        return on_block;
    }
}

/* Of the kernel's code, the model sees only that it was entered. */
static void translate_kernel(struct qemu_plugin_tb *translated) {
    uint32_t first_word;
    plugin_read_opcode(qemu_plugin_tb_get_insn(translated, 0), &first_word, sizeof first_word);
    if (first_word == MARK_EXCEPTION) {
        qemu_plugin_register_vcpu_tb_exec_cb(translated, on_exception, PLUGIN_NO_REGISTERS, NULL);
    }
}

void plugin_translate(struct qemu_plugin_tb *translated) {
    if (qemu_plugin_tb_vaddr(translated) >= HIGH_HALF) {
        translate_kernel(translated);
        return;
    }
    size_t len = qemu_plugin_tb_n_insns(translated);
    block *new_block = calloc(1, sizeof(block) + len * sizeof(step));
    if (new_block == NULL) {
        fail("cannot hold a block");
    }
    new_block->len = len;
    for (size_t i = 0; i < len; i++) {
        struct qemu_plugin_insn *source = qemu_plugin_tb_get_insn(translated, i);
        step *now = &new_block->steps[i];
        now->address = qemu_plugin_insn_vaddr(source);
        plugin_read_opcode(source, &now->word, sizeof now->word);
        now->decoded = decode(now->word);
        if (now->decoded.kind == CRYPTOGRAPHIC) {
            qemu_plugin_register_vcpu_insn_exec_cb(source, on_cryptographic, PLUGIN_NO_REGISTERS,
                                                   now);
        } else if (models && now->decoded.accesses_memory) {
            qemu_plugin_register_vcpu_mem_cb(source, on_access, PLUGIN_NO_REGISTERS,
                                             PLUGIN_LOADS_AND_STORES, now);
        }
    }
    qemu_plugin_register_vcpu_tb_exec_cb(translated, callback_for(new_block->steps[0].word),
                                         PLUGIN_NO_REGISTERS, new_block);
}

/* The guest shares QEMU's file descriptors, and QEMU 7.2 lets a plugin write nothing else of it. */
bool plugin_install(void) {
    int ends[2];
    if (pipe(ends) != 0 || dup2(ends[0], COUNTS_FD) < 0) {
        perror("cannot open a pipe to the guest");
        return false;
    }
    close(ends[0]);
    counts_fd = ends[1];
    models = plugin_number("model", 1) != 0;
    limit = plugin_number("limit", UINT64_MAX);
    profile_path = plugin_option("profile");
    return true;
}

void plugin_exit(void) {
}
