"""Assembly run under the model, against cycles worked out from the manual (DDI 0439D).

Each sequence starts at a word boundary, with r1, r2 and r3 pointing to words that hold their own
addresses and r4 = r5 = 0. Cycles are written as a sum, instruction by instruction.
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
    # The four examples of section 3.3.2.
    "two loads": ("ldr r0, [r1]; ldr r1, [r2]", 3),
    "load, store": ("ldr r0, [r1, r4]; str r0, [r3, #20]", 3),
    "load, indexed store": ("ldr r0, [r1, r4]; str r3, [r3, r4]", 3),
    "three loads": ("ldr r0, [r1, r5]; ldr r1, [r2]; ldr r2, [r3, #4]", 4),
    # Its other rules.
    "load of an address": ("ldr r0, [r1]; ldr r6, [r0]", 2 + 2),
    "load of a store's address": ("ldr r0, [r1]; str r0, [r0]", 2 + 2),
    "stores": ("str r1, [r1]; strb r0, [r1, #8]; strh r0, [r1, #10]", 1 + 1 + 1),
    "nothing overlaps an indexed store": ("str r1, [r1, r4]; ldr r0, [r2]", 2 + 2),
    "computed base": ("adds r1, #4; ldr r0, [r1]", 1 + 3),
    "computed index": ("movs r4, #0; str r1, [r1, r4]", 1 + 3),
    "base computed earlier": ("adds r1, #4; nop; ldr r0, [r1]", 1 + 1 + 2),
    "computed data": ("adds r0, #4; str r0, [r1, #8]", 1 + 1),
    "compared base": ("cmp r1, #4; ldr r0, [r1]", 1 + 2),
    "literal": ("ldr r0, [pc, #4]", 3),
    "base update": ("ldr r0, [r1], #4; ldr r6, [r1], #4", 2 + 2),
    "straddling load": ("ldr r0, [r1]; ldr.w r6, [r2]", 2 + 2),
    "aligned wide loads": ("ldr.w r0, [r1]; ldr.w r6, [r2]", 2 + 1),
    "dual": ("ldr.w r0, [r1]; ldrd r0, r6, [r1]; ldr.w r0, [r1]; strd r1, r6, [r1]", 2 + 3 + 2 + 3),
    "multiple": ("ldm r1, {r0, r6, r7}; push {r0-r7}; pop {r0-r7}", 4 + 9 + 9),
    "halfword at an odd address": ("ldrh.w r0, [r1, #1]", 2 + 1),
    "word at a halfword": ("ldr.w r0, [r1, #2]", 2 + 1),
    "word at an odd address": ("ldr.w r0, [r1, #3]; str.w r0, [r1, #9]", (2 + 2) + (1 + 2)),
    "unaligned on the stack": ("ldr.w r0, [sp, #1]", 2 + 2),
    # Branches: 1 + P, with P as docs/cortex-m4.md gives it.
    "not taken": ("cmp r4, #0; bne 1f; nop; 1:", 1 + 1 + 1),
    "taken": ("cmp r4, #0; beq 1f; nop; 1:", 1 + 3),
    "compare and branch": ("cbnz r4, 1f; cbz r4, 1f; nop; 1:", 1 + 3),
    "unconditional": ("b 1f; nop; 1:", 2),
    "to the next instruction": ("b 1f; 1:", 2),
    "to a straddling opcode": ("b 1f; nop; nop; 1: nop.w", 3 + 1),
    "loop": ("movs r0, #10; 1: subs r0, #1; bne 1b", 1 + 9 * (1 + 3) + (1 + 1)),
    "no overlap across a branch": ("ldr r0, [r1]; b 1f; ldr r0, [r1]; 1: ldr r0, [r2]", 2 + 2 + 2),
    "call and return": ("bl 1f; b 2f; 1: bx lr; 2:", 2 + 3 + 2),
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
    "two straddling opcodes": ("nop; nop.w; nop.w", 1 + 2),
    "a run of straddling opcodes": ("nop; nop.w; nop.w; nop.w; nop.w", 1 + 4 + 1),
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

# QEMU ends blocks at 1 KB pages; every rule that looks back is here, to be cut at every place.
ACROSS_PAGES = (
    "ldr r0, [r1]; ldr r6, [r2]; adds r3, #0; ldr r0, [r3]; cmp r4, #0; itte ne; ldrne r0, [r1];"
    "movne r0, #1; ldreq r0, [r2]; nop.w; nop.w; nop.w; nop.w; nop"
)
ACROSS_PAGES_CYCLES = (2 + 1) + (1 + 3) + (1 + 0 + 1 + 1 + 2) + (4 + 1) + 1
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
    bx lr
reset:
    ldr r0, =0xe000ed88; mov r1, #0xf << 20; str r1, [r0]; isb
    b 9f
    .ltorg
9:
{measured}
    movs r0, #0x18; ldr r1, =0x20026; bkpt 0xab
"""
REGIONS = [
    model.Region(0, "bounds"),
    model.Region(0x110, "hash", "hashing"),
    model.Region(0x120, "copy", "support"),
    model.Region(0x130, "caller"),
]


def bounded(sequence, placement=".balign 4"):
    return f"{placement}\nbl point; bl start; nop; nop\n{sequence}\nnop; bl stop\n"


def run(folder, pieces, limit=10**6):
    (folder / "test.s").write_text(FRAME.format(measured="".join(pieces)))
    image = folder / "test.elf"
    build = ["-nostdlib", "-Wl,-Ttext=0,--entry=0", folder / "test.s", "-o", image]
    subprocess.run(["arm-none-eabi-gcc", *TARGET_FLAGS, *build], check=True, timeout=60)
    emulator = qemu.find([model.QEMU.program])
    report = model.ModelReport(folder, REGIONS)
    options = {"start": 0x100, "stop": 0x104, "limit": limit, **report.plugin_options}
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
        pieces[shift] = bounded(ACROSS_PAGES, f"b.w 8f; .balign 1024; .skip {1012 - shift}; 8:")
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
def test_cycles_are_the_manuals(measured, name):
    assert measured[name].cycles == SEQUENCES[name][1]


def test_the_bounds_cost_a_return_and_a_call(measured):
    assert measured["empty"].cycles == 3 + 3 * 1 + 2


def test_cycles_do_not_depend_on_where_blocks_end(measured):
    counts = {(measured[shift].cycles, measured[shift].instructions) for shift in SHIFTS}
    assert counts == {(ACROSS_PAGES_CYCLES, 14)}


def test_instructions_are_exact_and_include_skipped_ones(measured):
    assert measured["loop"].instructions == 1 + 10 * 2
    assert measured["skipped accesses"].instructions == 4


def test_divisions_are_counted(measured):
    assert (measured["division, mid-range"].divisions, measured["loop"].divisions) == (2, 0)


def test_support_code_is_hashing_only_when_hashing_calls_it(measured):
    hash_itself, copy = 3 + 2 + 6, 1 + 3
    calls = measured["calls"]
    assert calls.hash_cycles == hash_itself + copy
    assert (calls.profile["hash"], calls.profile["copy"]) == (hash_itself, 2 * copy)
    assert sum(calls.profile.values()) == calls.cycles + measured["empty"].cycles


def test_the_limit_is_in_cycles_and_applies_to_each_measurement(tmp_path):
    def loop(count):
        return bounded(f"movw r0, #{count}; 1: subs r0, #1; bne 1b")

    report = run(tmp_path, [loop(240), loop(240), loop(260)], limit=1000)
    assert report.next_measurement() and report.next_measurement()
    assert report.next_measurement() is None
    assert report.timed_out
