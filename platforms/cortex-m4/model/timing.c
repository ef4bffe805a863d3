/* Section and table numbers are those of the Cortex-M4 Technical Reference Manual, DDI 0439D.
 * docs/method/cortex-m4.md gives the source of every other rule, and says which are inferred. */
#include "timing.h"

/* Table 3-1 gives 2 to 12, by operands that a plugin cannot see. */
#define DIVIDE_CYCLES 7
#define QUEUE_WORDS 3

enum { SHARES_NOTHING, SHARES_WITH_NOP, SHARES_WITH_ACCESS };

static uint32_t later(uint32_t a, uint32_t b) {
    return a > b ? a : b;
}

static bool is_single_access(const m4_instruction *instruction) {
    return instruction->kind == M4_LOAD || instruction->kind == M4_STORE;
}

static bool is_access(const m4_instruction *instruction) {
    return is_single_access(instruction) || instruction->kind == M4_TRANSFER ||
           instruction->kind == M4_BRANCH_TABLE;
}

/* Flash and RAM are on different buses. Inferred: SRAM1 does not follow another bank either. */
static bool banks_pipeline(m4_bank first, m4_bank second) {
    return first == second || (first != M4_FLASH && second != M4_FLASH && second != M4_SRAM1);
}

/* 3.3.2: some instructions begin during the data phase of the access before them. */
static bool overlaps(const m4_pipeline *pipeline, const m4_instruction *next, m4_bank bank) {
    if (next->is_nop) {
        return pipeline->shares != SHARES_NOTHING;
    }
    return pipeline->shares == SHARES_WITH_ACCESS && is_single_access(next) &&
           next->results != M4_PC && banks_pipeline(pipeline->bank, bank);
}

/* The first cycle in which `next` could execute, had it been fetched in time. */
static uint32_t earliest_start(const m4_pipeline *pipeline, const m4_instruction *next,
                               m4_bank bank) {
    uint32_t start = pipeline->cycles - overlaps(pipeline, next, bank);
    if (next->addressing & pipeline->results) {
        start = later(start, pipeline->address_from);
    }
    if (is_access(next) && !next->stores) {
        start = later(start, pipeline->load_from);
    }
    /* 7.2.3: floating-point arithmetic takes a cycle longer if its result is used at once. */
    return start + ((next->float_inputs & pipeline->float_results) != 0);
}

static bool has_arrived(const m4_pipeline *pipeline, uint32_t address) {
    return address / 4 + pipeline->word_in_flight < pipeline->next_word;
}

/* One cycle of the fetch queue, whose words count from `head`. A word takes two to arrive. */
static void fetch(m4_pipeline *pipeline, uint32_t head) {
    pipeline->word_in_flight = pipeline->next_word < head / 4 + QUEUE_WORDS;
    pipeline->next_word += pipeline->word_in_flight;
}

static void fetch_afresh(m4_pipeline *pipeline, uint32_t address) {
    pipeline->next_word = address / 4;
    pipeline->word_in_flight = false;
}

static bool asks_at_decode(const m4_pipeline *pipeline, const m4_instruction *branch) {
    bool awaits_lr = branch->kind == M4_BRANCH_REGISTER && (pipeline->results & M4_LR);
    return branch->target_at_decode && !awaits_lr;
}

/* Runs the queue until `next` leaves decode, no sooner than `earliest`, and returns that cycle. */
static uint32_t pass_decode(m4_pipeline *pipeline, const m4_instruction *next, m4_outcome outcome,
                            uint32_t earliest) {
    const uint32_t end = next->address + next->length;
    uint32_t cycle = pipeline->fetch_from;
    for (; !has_arrived(pipeline, end - 2) || cycle + 1 < earliest; cycle++) {
        fetch(pipeline, next->address);
    }
    /* This is its last cycle in decode. */
    pipeline->may_fold = next->length == 2 && has_arrived(pipeline, end);
    if (!asks_at_decode(pipeline, next)) {
        bool is_held = pipeline->is_multi_cycle && cycle < pipeline->cycles;
        fetch(pipeline, is_held ? next->address : end);
    } else if (outcome.branched) {
        fetch_afresh(pipeline, outcome.target);
        fetch(pipeline, outcome.target);
    } else {
        pipeline->word_in_flight = false; /* the slot went to a target that is not needed */
    }
    return cycle + 1;
}

/* Tables 3-1, 3-2 and 7-1, without a refill. */
static uint32_t execute_cycles(const m4_instruction *instruction) {
    switch (instruction->kind) {
    case M4_STORE:
        return instruction->register_offset ? 2 : 1;
    case M4_TRANSFER:
        return 1 + instruction->words;
    case M4_DIVIDE:
        return DIVIDE_CYCLES;
    case M4_LOAD:
    case M4_SYSTEM:
    case M4_FLOAT_MOVE_PAIR:
        return 2;
    case M4_BRANCH_TABLE:
    case M4_FLOAT_ACCUMULATE:
        return 3;
    case M4_FLOAT_DIVIDE:
        return 14;
    default:
        return 1;
    }
}

/* 3.3.2: the bus splits the access into aligned bytes and halfwords, one a cycle. */
static uint32_t unaligned_cycles(uint32_t bytes, uint32_t misalignment) {
    return misalignment == 0 ? 0 : bytes == 4 && misalignment % 2 != 0 ? 2 : 1;
}

/* Inferred: SRAM2 and SRAM3 take a cycle to answer, unless they answered the cycle before. */
static uint32_t wait_states(const m4_pipeline *pipeline, m4_bank bank, uint32_t start) {
    bool is_back_to_back = bank == pipeline->bank && start <= pipeline->bus_busy_until;
    return (bank == M4_SRAM2 || bank == M4_SRAM3) && !is_back_to_back;
}

/* What an access adds to `after`, the state that it leaves. */
static void use_bus(m4_pipeline *after, const m4_instruction *access, m4_outcome outcome,
                    uint32_t waits) {
    const uint32_t split = unaligned_cycles(access->access_bytes, outcome.misalignment);
    const uint32_t last_data_cycle = later(access->words, 1) + split + waits;
    /* The write buffer holds one word, so it hides the wait of a single store alone. */
    after->cycles += split + (access->kind == M4_STORE ? 0 : waits);
    after->is_multi_cycle = true;
    after->bank = outcome.bank;
    after->bus_busy_until = last_data_cycle;
    after->address_from = after->cycles;
    if (access->writes_back) {
        after->results |= access->addressing;
    }
    if (access->kind == M4_LOAD) {
        after->shares = SHARES_WITH_ACCESS;
    } else if (access->kind == M4_STORE) {
        after->shares = access->register_offset ? SHARES_WITH_NOP : SHARES_NOTHING;
        after->address_from = 2 + split;
        after->load_from = after->cycles + 1;
    }
}

m4_pipeline m4_pipeline_at(uint32_t address) {
    return (m4_pipeline){.next_word = address / 4, .cycles = 1};
}

uint32_t m4_step(m4_pipeline *pipeline, const m4_instruction *instruction, m4_outcome outcome) {
    if (instruction->kind == M4_IF_THEN && pipeline->may_fold && !outcome.branched) {
        pipeline->may_fold = false;
        return 0;
    }
    const m4_instruction nop = {
        .address = instruction->address, .length = instruction->length, .is_nop = true};
    const m4_instruction *next = outcome.skipped ? &nop : instruction;
    const uint32_t start =
        pass_decode(pipeline, next, outcome, earliest_start(pipeline, next, outcome.bank));

    m4_pipeline after = {.next_word = pipeline->next_word,
                         .word_in_flight = pipeline->word_in_flight,
                         .may_fold = pipeline->may_fold && !outcome.branched,
                         .results = next->results,
                         .float_results = next->float_results,
                         .cycles = execute_cycles(next)};
    after.is_multi_cycle = after.cycles > 1 || start < pipeline->cycles;
    /* 3.3.2: no result of data processing is forwarded to address generation. */
    after.address_from = after.cycles + 1;
    if (is_access(next)) {
        use_bus(&after, next, outcome, wait_states(pipeline, outcome.bank, start));
    } else if (start < pipeline->bus_busy_until) {
        after.bank = pipeline->bank;
        after.bus_busy_until = pipeline->bus_busy_until - start;
    }
    if (outcome.branched && !asks_at_decode(pipeline, next)) {
        fetch_afresh(&after, outcome.target);
        after.fetch_from = is_access(next) ? after.cycles : 0;
    }
    const uint32_t cycles = start + after.cycles - pipeline->cycles;
    *pipeline = after;
    return cycles;
}
