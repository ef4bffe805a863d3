/* The program's address space: three levels of tables, whose last holds each page's protection. */
#include <linux/mman.h>

#include "kernel.h"

#define ENTRIES 512
#define FRAME_BITS 0x0000FFFFFFFFF000
#define PRESENT 0x703 /* a valid page or table, shareable, already accessed */
#define READ_ONLY 0x80
#define PROTECTION_SHIFT 55 /* bits that the processor leaves to software */

extern uint8_t _end[];

static uint64_t *root;
static uint64_t next_frame;  /* RAM from here on is still zero */
static uint64_t freed_frame; /* the first word of each holds the next */

static uint64_t *content_of(uint64_t entry) {
    return (uint64_t *)(HIGH_HALF | (entry & FRAME_BITS));
}

static uint64_t new_frame(void) {
    uint64_t frame = freed_frame;
    if (frame != 0) {
        uint64_t *words = content_of(frame);
        freed_frame = words[0];
        for (int i = 0; i < ENTRIES; i++) {
            words[i] = 0;
        }
        return frame;
    }
    if (next_frame == (uint64_t)RAM_START + RAM_BYTES) {
        host_fail("\ncortex-a72 kernel: the program has used all of the machine's RAM\n");
    }
    next_frame += PAGE_BYTES;
    return next_frame - PAGE_BYTES;
}

static uint64_t *entry_of(uint64_t address) {
    uint64_t *table = root;
    for (int shift = 30; shift > 12; shift -= 9) {
        uint64_t *entry = &table[(address >> shift) % ENTRIES];
        if (*entry == 0) {
            *entry = new_frame() | PRESENT;
        }
        table = content_of(*entry);
    }
    return &table[address / PAGE_BYTES % ENTRIES];
}

/* `frame` is 0 for a page that has not been touched. */
static uint64_t describe(uint64_t frame, int protection) {
    uint64_t entry = frame | (uint64_t)protection << PROTECTION_SHIFT;
    if (frame != 0 && protection != PROT_NONE) {
        entry |= PRESENT | (protection & PROT_WRITE ? 0 : READ_ONLY);
    }
    return entry;
}

static void change(uint64_t start, uint64_t len, int protection, bool keeps_content) {
    uint64_t *entry = NULL;
    for (uint64_t page = start & -PAGE_BYTES; page < start + len; page += PAGE_BYTES) {
        entry = entry != NULL && page / PAGE_BYTES % ENTRIES != 0 ? entry + 1 : entry_of(page);
        uint64_t frame = *entry & FRAME_BITS;
        if (frame != 0 && !keeps_content) {
            content_of(frame)[0] = freed_frame;
            freed_frame = frame;
            frame = 0;
        }
        *entry = describe(frame, protection & (PROT_READ | PROT_WRITE | PROT_EXEC));
    }
    __asm__ volatile("dsb sy\n tlbi vmalle1\n dsb sy\n isb" : : : "memory");
}

void memory_set_up(void) {
    next_frame = whole_pages((uint64_t)_end - HIGH_HALF);
    uint64_t frame = new_frame();
    root = content_of(frame);
    WRITE_REGISTER(ttbr0_el1, frame);
}

void memory_map(uint64_t start, uint64_t len, int protection) {
    change(start, len, protection, false);
}

void memory_protect(uint64_t start, uint64_t len, int protection) {
    change(start, len, protection, true);
}

bool memory_touch(uint64_t start, uint64_t len, int protection) {
    if (start >= PROGRAM_SPACE_END || len > PROGRAM_SPACE_END - start) {
        return false;
    }
    for (uint64_t page = start & -PAGE_BYTES; len > 0 && page < start + len; page += PAGE_BYTES) {
        uint64_t *entry = entry_of(page);
        int allowed = (int)(*entry >> PROTECTION_SHIFT);
        if (allowed == PROT_NONE || (protection & ~allowed & PROT_WRITE)) {
            return false;
        }
        if ((*entry & FRAME_BITS) == 0) {
            *entry = describe(new_frame(), allowed);
        }
    }
    __asm__ volatile("dsb sy" : : : "memory");
    return true;
}

bool memory_was_touched(uint64_t page) {
    return (*entry_of(page) & FRAME_BITS) != 0;
}
