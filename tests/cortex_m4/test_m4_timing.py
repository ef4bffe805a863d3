"""Assembly run under the model, against cycles worked out from docs/method/cortex-m4.md.

Each sequence starts at a word boundary with a full fetch queue, with r1, r2 and r3 pointing to
words that hold their own addresses, r8 to flash, r9 to SRAM2, r10 to SRAM3, and r4 = r5 = 0.
Cycles are written as a sum, instruction by instruction.
"""

import subprocess
from dataclasses import replace

import pytest
from cortex_m4.tools import PLATFORM, TARGET_FLAGS, needs_tools

from sigbench.backends import qemu
from sigbench.backends.cortex_m import model

pytestmark = needs_tools

SEQUENCES = {
    # Tables 3-1 and 3-2.
    "arithmetic": ("adds r0, r1; eor.w r0, r0, r1, ror #7; movw r0, #1; rev r0, r0", 1 + 1 + 1 + 1),
    "multiplies": ("mul r0, r1, r2; smlal r0, r6, r1, r2; umaal r0, r6, r1, r2", 1 + 1 + 1),
    "dsp": ("smlad r0, r1, r2, r3; uadd8 r0, r1, r2; sel r0, r1, r2; pkhbt r0, r1, r2", 4),
    "division, mid-range": ("udiv r0, r1, r2; sdiv r0, r1, r2", 7 + 7),
    "load": ("ldr r0, [r1]", 2),
    "loads apart": ("ldrb r0, [r1]; adds r6, r0; ldrsh r0, [r1, r4]", 2 + 1 + 2),
    # Neighbouring accesses.
    "two loads": ("ldr r0, [r1]; ldr r1, [r2]", 3),
    "load, store": ("ldr r0, [r1, r4]; str r0, [r3, #20]", 2 + 0),
    "load, indexed store": ("ldr r0, [r1, r4]; str r3, [r3, r4]", 3),
    "three loads": ("ldr r0, [r1, r5]; ldr r1, [r2]; ldr r2, [r3, #4]", 4),
    "load, nop": ("ldr r0, [r1]; nop", 2 + 0),
    "load, skipped": ("cmp r4, #0; ite eq; ldreq r0, [r1]; movne r0, #1", 1 + 0 + 2 + 0),
    "store, load": ("str r0, [r3, #20]; ldr r0, [r1]", 1 + 3),
    "flash, then RAM": ("ldr r0, [r8]; ldr r6, [r1]", 2 + 2),
    "RAM, then flash": ("ldr r0, [r1]; ldr r6, [r8]", 2 + 2),
    "two loads from flash": ("ldr r0, [r8]; ldr r6, [r8, #4]", 2 + 1),
    "plain memory has no banks": ("ldr r0, [r10]; ldr r6, [r1]", 2 + 1),
    "load of an address": ("ldr r0, [r1]; ldr r6, [r0]", 2 + 2),
    "load of a store's address": ("ldr r0, [r1]; str r0, [r0]", 2 + 1),
    "stores": ("str r1, [r1]; strb r0, [r1, #8]; strh r0, [r1, #10]", 1 + 1 + 1),
    "indexed store, load": ("str r1, [r1, r4]; ldr r0, [r2]", 2 + 3),
    "computed base": ("adds r1, #4; ldr r0, [r1]", 1 + 3),
    "computed index": ("movs r4, #0; str r1, [r1, r4]", 1 + 3),
    "base computed earlier": ("adds r1, #4; nop; ldr r0, [r1]", 1 + 1 + 2),
    "computed data": ("adds r0, #4; str r0, [r1, #8]", 1 + 1),
    "compared base": ("cmp r1, #4; ldr r0, [r1]", 1 + 2),
    "literal": ("ldr r0, [pc, #4]", 2),
    "base update": ("ldr r0, [r1], #4; ldr r6, [r1], #4", 2 + 2),
    "update of another base": ("ldr r0, [r1], #4; ldr r6, [r2], #4", 2 + 1),
    "straddling load": ("ldr r0, [r1]; ldr.w r6, [r2]", 2 + 1),
    "aligned wide loads": ("ldr.w r0, [r1]; ldr.w r6, [r2]", 2 + 1),
    "dual": ("ldr.w r0, [r1]; ldrd r0, r6, [r1]; ldr.w r0, [r1]; strd r1, r6, [r1]", 2 + 3 + 2 + 3),
    "multiple": ("ldm r1, {r0, r6, r7}; push {r0-r7}; pop {r0-r7}", 4 + 9 + 9),
    "halfword at an odd address": ("ldrh.w r0, [r1, #1]", 2 + 1),
    "word at a halfword": ("ldr.w r0, [r1, #2]", 2 + 1),
    "word at an odd address": ("ldr.w r0, [r1, #3]; str.w r0, [r1, #9]", (2 + 2) + (0 + 2)),
    "unaligned on the stack": ("ldr.w r0, [sp, #1]", 2 + 2),
    # Branches.
    "not taken": ("cmp r4, #0; bne 1f; nop; 1:", 1 + 1 + 1),
    "taken": ("cmp r4, #0; beq 1f; nop; 1:", 1 + 2),
    "compare and branch": ("cbnz r4, 1f; cbz r4, 1f; nop; 1:", 1 + 3),
    "unconditional": ("b 1f; nop; 1:", 2),
    "to the next instruction": ("b 1f; 1:", 2),
    "to a straddling opcode": ("b 1f; nop; nop; 1: nop.w", 3 + 1),
    "to a register": ("adr.w r0, 1f + 1; nop; bx r0; 1:", 1 + 1 + 3),
    "to lr, just written": ("adr.w r0, 1f + 1; mov lr, r0; bx lr; 1:", 1 + 1 + 3),
    "loop": ("movs r0, #10; nop; 1: subs r0, #1; bne 1b", 2 + 9 * (1 + 2) + (1 + 1)),
    "no overlap across a branch": ("ldr r0, [r1]; b 1f; ldr r0, [r1]; 1: ldr r0, [r2]", 2 + 2 + 2),
    "call and return": ("bl 1f; b 2f; 1: bx lr; 2:", 2 + 2 + 2),
    "return by pop": ("bl 1f; b 2f; 1: push {r4, lr}; pop {r4, pc}; 2:", 2 + 3 + (3 + 3) + 2),
    "load to pc": ("bl 1f; b.w 2f; 1: push {lr}; nop; ldr pc, [sp], #4; 2:", 2 + 2 + 1 + 5 + 2),
    "table": ("tbb [pc, r4]; .byte 1, 1", 6),
    # IT blocks.
    "folded it": ("cmp r4, #0; ite eq; moveq r0, #1; movne r0, #2", 1 + 0 + 1 + 1),
    "it after a wide opcode": ("cmp.w r4, #0; it eq; moveq r0, #1", 1 + 1 + 1),
    "conditional load": ("cmp r4, #0; it eq; ldreq r0, [r1]", 1 + 0 + 2),
    "skipped accesses": ("cmp r4, #0; itt ne; ldrne r0, [r1]; pushne {r0-r7}", 1 + 0 + 1 + 1),
    "conditional multiple": ("cmp r4, #0; it eq; ldmeq r1, {r0, r6, r7}", 1 + 0 + 4),
    "skipped return": ("cmp r4, #0; it ne; popne {r4, pc}", 1 + 0 + 1),
    # Fetch.
    "straddling opcodes": ("nop; .rept 8; nop.w; .endr", 1 + 8),
    # The queue does not ask ahead while the load executes, so the third opcode arrives late.
    "straddling opcodes after a load": ("ldr r0, [r1]; .rept 8; adds.w r6, #1; .endr", 2 + 8 + 1),
    # Wide opcodes use a word a cycle, so the queue runs short by the slot that the branch took.
    "an untaken branch takes a slot": ("cmp r4, #0; bne 1f; .rept 8; nop.w; .endr; 1:", 2 + 8),
    "which wide opcodes miss": (
        "nop; cmp.w r4, #0; bne.w 1f; .rept 8; nop.w; .endr; 1:",
        3 + 8 + 1,
    ),
    # Table 7-1 and its notes.
    "float moves": (
        "vmov s0, r0; vmov r0, s0; vmov r0, r6, s0, s1; vmov d1, r0, r6",
        1 + 1 + 2 + 2,
    ),
    "float accesses": ("vldr s0, [r1]; vldr d1, [r1]; vstr s0, [r1]", 2 + 3 + 2),
    "float multiples": ("vpush {d0-d2}; vpop {s0-s5}", 7 + 7),
    "float arithmetic": (
        "vadd.f32 s0, s1, s2; vmla.f32 s3, s1, s2; vdiv.f32 s4, s1, s2",
        1 + 3 + 14,
    ),
    "float result used at once": ("vmul.f32 s0, s1, s2; vadd.f32 s3, s0, s1", 2 + 1),
    "float result as an addend": ("vmul.f32 s0, s1, s2; vfma.f32 s0, s1, s2", 1 + 3),
    "address from a float register": ("vmov s0, r1; vmov r0, s0; ldr r0, [r0]", 1 + 1 + 3),
}

BANKED_SEQUENCES = {
    "SRAM1": ("ldr r0, [r1]", 2),
    "SRAM2": ("ldr r0, [r9]", 3),
    "SRAM3": ("ldr r0, [r10]", 3),
    "back to back": ("ldr r0, [r10]; ldr r6, [r10, #4]; ldr r0, [r10, #8]", 3 + 1 + 1),
    "after an idle cycle": ("ldr r0, [r10]; adds r6, #1; ldr r0, [r10]", 3 + 1 + 3),
    "after another bank": ("ldr r0, [r9]; ldr r6, [r10]", 3 + 2),
    "SRAM1, then another": ("ldr r0, [r1]; ldr r6, [r10]", 2 + 2),
    "another, then SRAM1": ("ldr r0, [r10]; ldr r6, [r1]", 3 + 2),
    "a store's wait is hidden": ("str r0, [r10]", 1),
    "load multiple": ("ldm r10, {r0, r6, r7}", 4 + 1),
    "store multiple": ("stm r10, {r0, r6, r7}", 4 + 1),
    "the emulator's top is the board's": ("ldr r0, [r11]", 3),
}
BANKS = model.bank_options(4 << 20)

# QEMU ends blocks at 1 KB pages; every rule that looks back is here, to be cut at every place.
ACROSS_PAGES = (
    "ldr r0, [r1]; ldr r6, [r2]; adds r3, #0; ldr r0, [r3]; cmp r4, #0; itte ne; ldrne r0, [r1];"
    "movne r0, #1; ldreq r0, [r2]; nop.w; nop.w; nop.w; nop.w; nop"
)
ACROSS_PAGES_CYCLES = (2 + 1) + (1 + 3) + (1 + 0 + 1 + 1 + 2) + (0 + 3 + 1) + 1
SHIFTS = range(4, 52, 4)

FRAME = """
    .syntax unified
    .thumb
    .word 0x20001000, reset + 1
    .org 0x100
start: bx lr
    .org 0x104
stop: bx lr
    .org 0x110
hash: push {{r4, lr}}; bl copy; pop {{r4, pc}}
    .org 0x120
copy: nop; bx lr
    .org 0x130
point:
    ldr r1, =0x20002000; str r1, [r1]; add r2, r1, #64; str r2, [r2]; add r3, r2, #64; str r3, [r3]
    movs r4, #0; movs r5, #0
    mov r8, #0; ldr r9, =0x20030000; ldr r10, =0x20040000; ldr r11, =0x203ffff0
    bx lr
reset:
    ldr r0, =0xe000ed88; mov r1, #0xf << 20; str r1, [r0]; isb
    b 9f
    .ltorg
9:
{measured}
    movs r0, #0x18; ldr r1, =0x20026; bkpt 0xab
"""
FILLER = ".rept 6; movs r7, #0; .endr"  # narrow opcodes, behind which the queue fills
REGIONS = [
    model.Region(0, "bounds"),
    model.Region(0x110, "hash", "hashing"),
    model.Region(0x120, "copy", "support"),
    model.Region(0x130, "caller"),
]


def bounded(sequence, placement=".balign 4"):
    return f"{placement}\nbl point; bl start; {FILLER}\n{sequence}\n{FILLER}; bl stop\n"


def run(folder, pieces, limit=10**6, **memory):
    (folder / "test.s").write_text(FRAME.format(measured="".join(pieces)))
    image = folder / "test.elf"
    build = ["-nostdlib", "-Wl,-Ttext=0,--entry=0", folder / "test.s", "-o", image]
    subprocess.run(["arm-none-eabi-gcc", *TARGET_FLAGS, *build], check=True, timeout=60)
    emulator = qemu.find([model.QEMU.program])
    report = model.ModelReport(folder, REGIONS)
    options = {"start": 0x100, "stop": 0x104, "limit": limit, **memory, **report.plugin_options}
    plugin = qemu.plugin_argument(
        qemu.build_plugin(emulator, sorted(PLATFORM.glob("model/*.c"))), options
    )
    command = [emulator.path, *model.model_arguments("mps2-an386", image), "-plugin", plugin]
    subprocess.run(command, timeout=60, capture_output=True)
    return report


@pytest.fixture(scope="module")
def measured(tmp_path_factory):
    pieces = {"empty": bounded(""), "calls": bounded("bl hash; bl copy")}
    pieces |= {name: bounded(sequence) for name, (sequence, _) in SEQUENCES.items()}
    for shift in SHIFTS:
        pieces[shift] = bounded(ACROSS_PAGES, f"b.w 8f; .balign 1024; .skip {1004 - shift}; 8:")
    report = run(tmp_path_factory.mktemp("timing"), pieces.values())
    found = {name: report.next_measurement() for name in pieces}
    assert report.next_measurement() is None
    empty = found["empty"]
    return found | {
        name: replace(
            one,
            cycles=one.cycles - empty.cycles,
            instructions=one.instructions - empty.instructions,
        )
        for name, one in found.items()
        if name != "empty"
    }


@pytest.mark.parametrize("name", SEQUENCES)
def test_cycles_follow_the_rules(measured, name):
    assert measured[name].cycles == SEQUENCES[name][1]


def test_cycles_in_the_l4r5s_banks(tmp_path):
    sequences = ["", *(sequence for sequence, _ in BANKED_SEQUENCES.values())]
    report = run(tmp_path, map(bounded, sequences), **BANKS)
    empty = report.next_measurement().cycles
    found = {name: report.next_measurement().cycles - empty for name in BANKED_SEQUENCES}
    assert found == {name: cycles for name, (_, cycles) in BANKED_SEQUENCES.items()}


def test_the_bounds_cost_a_return_and_a_call(measured):
    assert measured["empty"].cycles == 2 + 2 * 6 + 2


def test_cycles_do_not_depend_on_where_blocks_end(measured):
    counts = {(measured[shift].cycles, measured[shift].instructions) for shift in SHIFTS}
    assert counts == {(ACROSS_PAGES_CYCLES, 14)}


def test_instructions_are_exact_and_include_skipped_ones(measured):
    assert measured["loop"].instructions == 2 + 10 * 2
    assert measured["skipped accesses"].instructions == 4


def test_divisions_are_counted(measured):
    assert (measured["division, mid-range"].divisions, measured["loop"].divisions) == (2, 0)


def test_support_code_is_hashing_only_when_hashing_calls_it(measured):
    # The wait for a branch's target counts where that lies.
    hash_itself, copy = (1 + 3) + 1 + (1 + 3), (1 + 1) + 1
    calls = measured["calls"]
    assert calls.hash_cycles == hash_itself + copy
    assert (calls.profile["hash"], calls.profile["copy"]) == (hash_itself, 2 * copy)
    assert sum(calls.profile.values()) == calls.cycles + measured["empty"].cycles


def test_the_limit_is_in_cycles_and_applies_to_each_measurement(tmp_path):
    def loop(count):
        return bounded(f"movw r0, #{count}; 1: subs r0, #1; bne 1b")

    report = run(tmp_path, [loop(320), loop(320), loop(340)], limit=1000)
    assert report.next_measurement() and report.next_measurement()
    assert report.next_measurement() is None
    assert report.timed_out
