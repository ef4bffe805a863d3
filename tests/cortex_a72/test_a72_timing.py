"""Short sequences against cycle counts worked out from the rules in docs/method/cortex-a72.md."""

import struct
import subprocess

import pytest
from cortex_a72.a72_tools import CROSS, USABLE_EMULATORS, needs_tools, output_of

from sigbench.backends import qemu
from sigbench.backends.cortex_a.emulated import HOME, model_command

pytestmark = needs_tools

SHORT, LONG = 120, 240

# Cycles for each repetition. x19 points at an aligned word that holds its own address.
STEADY = {
    "add x0, x0, #1": 1,
    "add x0, x1, x2": 1 / 2,  # two integer pipes
    "eor x0, x0, x1, ror #3": 2,
    "eor x0, x1, x2, ror #3": 1,  # one multi-cycle pipe
    "ror x0, x0, #3": 1,
    "extr x0, x0, x1, #3": 3,
    "cmp x0, x1; csel x0, x1, x2, eq": 2,
    "add x0, x1, x2; add x3, x1, x2; ldr x4, [x19]; orr v0.8b, v1.8b, v2.8b": 4 / 3,  # dispatch
    "mul w0, w0, w1": 3,
    "mul x0, x0, x1": 5,
    "mul x0, x1, x2": 3,
    "madd w0, w1, w2, w0": 1,  # the accumulator is forwarded late
    "umulh x0, x1, x2": 4,
    "udiv w0, w1, w2": 12,
    "ldr x19, [x19]": 4,
    "ldr x0, [x19]": 1,
    "ldr x0, [x19, #60]": 2,  # across a cache line
    "ldp q0, q1, [x19]": 2,
    "ld1 {v0.4s-v3.4s}, [x19]": 4,
    "str x0, [x19, #64]": 1,
    "str q0, [x19, #64]": 2,
    "stp q0, q1, [x19, #64]": 4,
    "st2 {v0.4s, v1.4s}, [x19]": 4,
    "st3 {v0.4s-v2.4s}, [x19]": 8,
    "st4 {v0.4s-v3.4s}, [x19]": 12,
    "st1 {v0.4s-v3.4s}, [x19]": 12,
    "dc zva, x20": 30,
    # The load waits for the store's address, though it reads other bytes.
    "mul x0, x0, x1; str x2, [x20, x0]; ldr x0, [x20, #32]": 5 + 4,
    "mul x0, x0, x1; str x0, [x20]; ldr x0, [x20, #32]": 3,  # and not for its data
    "str x0, [x19, #64]; ldr x0, [x19, #64]": 1 + 4,
    "str w0, [x19, #64]; ldr w0, [x19, #68]": 1,  # neighbours do not depend on each other
    "add v0.4s, v0.4s, v1.4s": 3,
    # A cycle has three slots for 64 bits of results.
    "add v0.4s, v1.4s, v2.4s": 2 / 3,
    "saddl v0.2d, v1.2s, v2.2s": 2 / 3,
    "xtn v0.2s, v1.2d": 1 / 2,  # two pipes
    "add v0.4s, v1.4s, v2.4s; add x0, x1, x2; add x3, x1, x2": (2 + 1 + 1) / 3,
    "ld2 {v0.4s, v1.4s}, [x19]": (4 + 4) / 3,  # as loaded, and as sorted
    "ld2r {v0.8h, v1.8h}, [x19]": (1 + 4) / 3,
    "ld3r {v0.8h-v2.8h}, [x19]": (1 + 6) / 3,
    "ld4r {v0.8h-v3.8h}, [x19]": (1 + 8) / 3,
    "shl v0.2d, v1.2d, #1": 1,  # only F1 shifts
    "sri v0.2d, v1.2d, #1": 4,
    "sqrdmulh v0.4s, v0.4s, v1.4s": 5,
    "mul v0.4s, v1.4s, v2.4s": 2,  # F0, half a register a cycle
    "mul v0.2s, v1.2s, v2.2s": 1,
    "smlal v0.2d, v1.2s, v2.2s": 1,
    "smlal v0.2d, v0.2s, v2.2s": 4,
    "mul v0.4s, v1.4s, v2.4s; ushr v3.4s, v1.4s, #1; ushr v4.4s, v1.4s, #1": 2,
    "tbl v0.16b, {v1.16b}, v0.16b": 6,
    "fmov d0, x0; fmov x0, d0": 5 + 5,
    "fadd d0, d0, d1": 4,
    "fdiv s0, s1, s2": 5,
    "fsqrt s0, s1": 8,
    "b 1f; 1:": 1,
    # Three lines share a two-way set, so each of these dependent loads goes to the second level.
    "ldr x0, [x19, #8]; add x1, x19, x0; ldr x0, [x1, #16392]; add x1, x20, x0; ldr x0, [x1, #8];"
    "add x19, x19, x0": 3 * (21 + 1),
}

# 4,096 rounds; the branch goes by the low bit of a xorshift generator, masked with x3.
BRANCHING = """
    mov x0, #1; mov x2, #4096; mov x3, #{mask}
    1: eor x0, x0, x0, lsl #13; eor x0, x0, x0, lsr #7; eor x0, x0, x0, lsl #17
    tst x0, x3; b.eq 2f; nop
    2: subs x2, x2, #1; b.ne 1b
"""

PROGRAM = """
#include "markers.h"
    .globl _start, sigbench_collect_counts
sigbench_collect_counts:
    mov x0, #COUNTS_FD; mov x1, x21; mov x2, #16; mov x8, #63; svc #0
    mov x0, #1; mov x8, #64; svc #0
    ret
_start:
{}
    mov x0, #0; mov x8, #93; svc #0
    .bss
    .balign 64
data: .skip 65536
"""
MEASUREMENT = """
    adrp x19, data; add x19, x19, :lo12:data; add x20, x19, #32768; add x21, x19, #1024
    stp x19, xzr, [x19]; mov x0, #0
    bl sigbench_hal_start
    {}
    bl sigbench_hal_stop
"""


def command_for(bodies, folder, emulator_name=None):
    source, guest = folder / "sequences.S", HOME / "guest"
    source.write_text(PROGRAM.format("".join(map(MEASUREMENT.format, bodies))))
    sources = [source, guest / "markers.S"]
    output_of(f"{CROSS}gcc", "-static", "-nostdlib", f"-I{guest}", *sources, "-o", folder / "run")
    emulator = qemu.find([emulator_name or USABLE_EMULATORS[0]])
    plugin = qemu.plugin_argument(qemu.build_plugin(emulator, sorted(HOME.glob("model/*.c"))), {})
    return model_command(emulator, "cortex-a72", plugin, f"{CROSS}gcc", folder / "run")


def counts_of(*arguments):
    return list(struct.iter_unpack("<2Q", output_of(*command_for(*arguments))))


@pytest.fixture(scope="module", params=USABLE_EMULATORS)
def steady_counts(request, tmp_path_factory):
    bodies = [f".rept {times}\n{code}\n.endr" for code in STEADY for times in (SHORT, LONG)]
    counts = counts_of(bodies, tmp_path_factory.mktemp("steady"), request.param)
    return dict(zip(STEADY, zip(counts[::2], counts[1::2], strict=True), strict=True))


@pytest.mark.parametrize("code", STEADY)
def test_steady_state(steady_counts, code):
    (short_cycles, _), (long_cycles, instructions) = steady_counts[code]
    assert long_cycles - short_cycles == round(STEADY[code] * (LONG - SHORT))
    call_of_stop = 1
    assert instructions == LONG * len(code.replace("; 1:", "").split(";")) + call_of_stop


def test_a_random_branch_is_mispredicted_half_the_time(tmp_path):
    (regular, _), (random, _) = counts_of([BRANCHING.format(mask=m) for m in (0, 1)], tmp_path)
    assert regular == pytest.approx(4096 * 6, abs=40)  # three shifted operands in a chain
    assert (random - regular) / 4096 == pytest.approx(15 / 2, abs=1.5)


def test_independent_work_hides_behind_a_division_and_retires_three_a_cycle(tmp_path):
    division, additions = "udiv x0, x1, x2\n", ".rept 24\nadd x3, x1, x2\n.endr"
    (alone, _), (together, _) = counts_of([division, division + additions], tmp_path)
    assert (alone, together) == (1 + 20, 1 + 20 + 24 // 3)


def test_the_32nd_wide_result_waits_until_the_first_is_freed(tmp_path):
    def behind_divisions(count, lanes):
        additions = f".rept {count}\nadd v0.{lanes}, v1.{lanes}, v2.{lanes}\n.endr"
        return f"udiv x0, x0, x1; udiv x0, x0, x1; {additions}; fdiv d3, d0, d0"

    bodies = [behind_divisions(*each) for each in ((31, "4s"), (32, "2s"), (32, "4s"))]
    (enough, _), (narrow, _), (too_many, _) = counts_of(bodies, tmp_path)
    divided = 1 + 2 * 20
    assert (enough, narrow) == (divided + 34 // 3, divided + 35 // 3)  # all that is left retires
    freed, added, last_division = 8, 1 + 3, 18
    assert too_many == divided + freed + added + last_division


@pytest.mark.parametrize(
    ("code", "why"),
    [
        (".arch armv8-a+crypto\naesmc v0.16b, v1.16b", "cryptographic"),
        (".arch armv8-a+crypto\npmull v0.1q, v1.1d, v2.1d", "cryptographic"),
        (".arch armv8-a+crypto\nsha256h q0, q1, v2.4s", "cryptographic"),
        (".arch armv8.2-a+sha3\neor3 v0.16b, v1.16b, v2.16b, v3.16b", "cryptographic"),
        ("dmb ish", "unknown"),
        ("ldaxr x0, [x19]", "unknown"),
    ],
)
def test_no_count_is_given_for(tmp_path, code, why):
    done = subprocess.run(command_for([code], tmp_path), capture_output=True, timeout=60)
    assert (done.returncode, done.stdout) == (1, b"")
    assert f"cortex-a72 model: {why} " in done.stderr.decode()


def test_a_refused_instruction_that_does_not_run_is_harmless(tmp_path):
    code = ".arch armv8-a+crypto\npmull v0.8h, v1.8b, v2.8b; b 1f; aese v0.16b, v1.16b; 1:"
    [(_, instructions)] = counts_of([code], tmp_path)
    assert instructions == 3
