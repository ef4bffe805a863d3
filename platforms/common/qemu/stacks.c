/* Follows calls and returns, and counts instructions by call stack. It needs no unwinding tables,
 * so it sees through assembly.
 *
 * Options: state        a file of zeros that this maps, so the host can read it after any death
 *          thumb        1 for Thumb code; otherwise it is A64
 *          end          the address from which code is not the program's
 *          idle         the function that waits for the host; stacks begin afresh there
 *          start, stop  the functions between which instructions are counted
 *          trap, fault  functions at which the state is frozen
 *          exact        1 to note the address of every instruction, not only of every block
 *
 * harness/sigbench/check/stacks.py reads the state. */
#define _POSIX_C_SOURCE 200809L
#include "plugin.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

/* A block, as reached through one stack. That of a calling block is its callee's `caller`. */
typedef struct {
    uint64_t last, end; /* the address of its last instruction, and that after it */
    uint64_t instructions;
    uint32_t caller, next; /* indices, 0 for none; `next` is another visit of the block */
} visit;

typedef struct {
    uint64_t address;
    uint32_t running, used;
    visit visits[];
} shared_state;

typedef struct {
    uint64_t address, last, end;
    uint32_t count, first_visit;
    bool calls;
} block;

static shared_state *state;
static size_t most_visits;
static uint64_t end, idle, start, stop, trap, fault;
static bool thumb, exact;

static int followed_cpu = -1;
static bool counting, frozen, is_calling;

static uint32_t visit_of(block *reached, uint32_t caller) {
    uint32_t index = reached->first_visit;
    while (index != 0 && state->visits[index].caller != caller) {
        index = state->visits[index].next;
    }
    if (index == 0 && state->used + 1 < most_visits) {
        index = ++state->used;
        state->visits[index] =
            (visit){reached->last, reached->end, 0, caller, reached->first_visit};
        reached->first_visit = index;
    }
    return index;
}

static void on_block(unsigned cpu, void *data) {
    block *reached = data;
    if (reached->address == idle) {
        followed_cpu = (int)cpu;
    }
    if ((int)cpu != followed_cpu) {
        return;
    }
    frozen |= reached->address == trap || reached->address == fault;
    if (frozen) {
        return;
    }
    uint32_t caller = is_calling ? state->running : state->visits[state->running].caller;
    if (reached->address == idle) {
        caller = 0;
    } else if (reached->address == state->visits[caller].end) {
        caller = state->visits[caller].caller;
    }
    counting = reached->address == start || (counting && reached->address != stop);
    is_calling = reached->calls;
    state->address = reached->address;
    state->running = visit_of(reached, caller);
    state->visits[state->running].instructions += counting ? reached->count : 0;
}

static void on_instruction(unsigned cpu, void *address) {
    if ((int)cpu == followed_cpu && !frozen) {
        state->address = (uintptr_t)address;
    }
}

/* Calls are BL, and BLX or BLR with a register. */
static void read_last(block *made, const struct qemu_plugin_insn *instruction) {
    made->last = qemu_plugin_insn_vaddr(instruction);
    if (thumb) {
        uint16_t halves[2] = {0};
        plugin_read_opcode(instruction, halves, 2);
        const size_t length = halves[0] >= 0xe800 ? 4 : 2;
        plugin_read_opcode(instruction, halves, length);
        made->end = made->last + length;
        made->calls = (halves[0] & 0xff87) == 0x4780 ||
                      ((halves[0] & 0xf800) == 0xf000 && (halves[1] & 0xd000) == 0xd000);
    } else {
        uint32_t word;
        plugin_read_opcode(instruction, &word, sizeof word);
        made->end = made->last + sizeof word;
        made->calls = word >> 26 == 0x25 || (word & 0xfffffc1f) == 0xd63f0000;
    }
}

void plugin_translate(struct qemu_plugin_tb *source) {
    const uint64_t address = qemu_plugin_tb_vaddr(source);
    block *made = address < end ? calloc(1, sizeof *made) : NULL;
    if (made == NULL) {
        return;
    }
    made->address = address;
    made->count = (uint32_t)qemu_plugin_tb_n_insns(source);
    read_last(made, qemu_plugin_tb_get_insn(source, made->count - 1));
    qemu_plugin_register_vcpu_tb_exec_cb(source, on_block, PLUGIN_NO_REGISTERS, made);
    for (size_t i = 1; exact && i < made->count; i++) {
        struct qemu_plugin_insn *instruction = qemu_plugin_tb_get_insn(source, i);
        void *at = (void *)(uintptr_t)qemu_plugin_insn_vaddr(instruction);
        qemu_plugin_register_vcpu_insn_exec_cb(instruction, on_instruction, PLUGIN_NO_REGISTERS,
                                               at);
    }
}

bool plugin_install(void) {
    thumb = plugin_number("thumb", 0) != 0;
    exact = plugin_number("exact", 0) != 0;
    end = plugin_number("end", UINT64_MAX);
    idle = plugin_number("idle", UINT64_MAX);
    start = plugin_number("start", UINT64_MAX);
    stop = plugin_number("stop", UINT64_MAX);
    trap = plugin_number("trap", UINT64_MAX);
    fault = plugin_number("fault", UINT64_MAX);
    const char *path = plugin_option("state");
    const int file = path != NULL ? open(path, O_RDWR) : -1;
    const off_t bytes = lseek(file, 0, SEEK_END);
    if (bytes < (off_t)(sizeof *state + sizeof(visit))) {
        return false;
    }
    state = mmap(NULL, (size_t)bytes, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    close(file);
    most_visits = ((size_t)bytes - sizeof *state) / sizeof(visit);
    return state != MAP_FAILED;
}

void plugin_exit(void) {
}
