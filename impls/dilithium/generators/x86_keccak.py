"""Keccak-f[1600] for x86-64: on four states in AVX2, and on one with BMI.

Lane (x, y) has index x + 5y. A round reads one copy of the state and writes another, a row at a
time, so a lane costs one load and one store. Both forms are bound by the number of instructions.
"""

from collections.abc import Iterable, Iterator

from keccak_constants import ROUNDS, rho_offsets, round_constants

FIVE = range(5)
BYTE_ROTATIONS = (8, 56)  # the offsets of rho that one byte shuffle can do


RHO = {x + 5 * y: offset for (x, y), offset in rho_offsets().items()}


def pi_source(x: int, y: int) -> int:
    """The lane that pi moves to (x, y)."""
    return (x + 3 * y) % 5 + 5 * x


def function(name: str, body: Iterable[str], data: Iterable[str]) -> str:
    lines = [".intel_syntax noprefix", ".text", f".globl {name}", f".type {name}, @function"]
    lines += [".p2align 6", f"{name}:", *body, f".size {name}, . - {name}"]
    lines += [".section .rodata", ".p2align 5", *data]
    return "".join(f"{line}\n" if line.endswith(":") else f"    {line}\n" for line in lines)


NO_EXECUTABLE_STACK = '    .section .note.GNU-stack, "", @progbits\n'


def vector_rotate(to: str, lane: str, bits: int, spare: str) -> Iterator[str]:
    if bits in BYTE_ROTATIONS:
        yield f"vpshufb {to}, {lane}, [rip + .Lrotate{bits}]"
    elif bits:
        yield f"vpsrlq {spare}, {lane}, {64 - bits}"
        # An addition can use more ports than a shift.
        yield f"vpaddq {to}, {lane}, {lane}" if bits == 1 else f"vpsllq {to}, {lane}, {bits}"
        yield f"vpor {to}, {to}, {spare}"


def vector_round() -> Iterator[str]:
    """From [rsi] to [rdx]. The parities of the columns enter and leave in ymm0 to ymm4."""
    parity, theta, row = ([f"ymm{first + x}" for x in FIVE] for first in (0, 5, 10))
    spare = "ymm15"
    yield "/* theta */"
    for x in FIVE:
        yield from vector_rotate(theta[x], parity[(x + 1) % 5], 1, spare)
        yield f"vpxor {theta[x]}, {theta[x]}, {parity[x - 1]}"
    for y in FIVE:
        yield f"/* rho, pi and chi of row {y} */"
        for x in FIVE:
            lane = pi_source(x, y)
            yield f"vpxor {row[x]}, {theta[lane % 5]}, [rsi + {32 * lane}]"
            yield from vector_rotate(row[x], row[x], RHO[lane], spare)
        for x in FIVE:
            out = spare if y else parity[x]
            yield f"vpandn {out}, {row[(x + 1) % 5]}, {row[(x + 2) % 5]}"
            yield f"vpxor {out}, {out}, {row[x]}"
            if x == y == 0:
                yield f"vpxor {out}, {out}, [rax]"
            yield f"vmovdqa [rdx + {32 * (x + 5 * y)}], {out}"
            if y:
                yield f"vpxor {parity[x]}, {parity[x]}, {out}"


def four_way() -> str:
    body = ["push rbp", "mov rbp, rsp", "sub rsp, 800", "and rsp, -32", "mov rdx, rsp"]
    body += ["lea rax, [rip + .Lconstants]", f"lea rcx, [rax + {32 * ROUNDS}]"]
    for x in FIVE:
        body.append(f"vmovdqa ymm{x}, [rsi + {32 * x}]")
        body += [f"vpxor ymm{x}, ymm{x}, [rsi + {32 * (x + 5 * y)}]" for y in FIVE[1:]]
    body += [".p2align 5", ".Lround:", *vector_round()]
    body += ["/* The stack and the output take turns. */"]
    body += ["mov rsi, rdx", "mov rdx, rdi", "mov rdi, rsi"]
    body += ["add rax, 32", "cmp rax, rcx", "jne .Lround", "vzeroupper", "leave", "ret"]
    data = [".Lconstants:", *(".quad " + ", ".join([hex(c)] * 4) for c in round_constants())]
    for bits in BYTE_ROTATIONS:
        order = (i // 8 % 2 * 8 + (i - bits // 8) % 8 for i in range(32))
        data += [f".Lrotate{bits}:", ".byte " + ", ".join(map(str, order))]
    text = function("sigbench_keccak_x4_permute_from", body, data)
    return f"#ifndef __AVX512VL__ /* see retargetable.c */\n{text}#endif\n{NO_EXECUTABLE_STACK}"


LAST_ROW = ("rax", "rbx", "rcx", "rdx", "rbp")
BIAS = 96  # pointers aim at the middle of a state, so that every displacement fits a byte


def scalar_lane(pointer: str, lane: int) -> str:
    offset = 8 * lane - BIAS
    return f"[{pointer} {'-' if offset < 0 else '+'} {abs(offset)}]"


def scalar_round(source: str, target: str, constant: str) -> Iterator[str]:
    """Row 4 enters and leaves in LAST_ROW as well as in memory."""
    theta, spare = ("r8", "r9", "r10", "r11", "r12"), "r13"
    yield "/* theta */"
    for lane in range(20):
        yield f"xor {LAST_ROW[lane % 5]}, {scalar_lane(source, lane)}"
    for x in FIVE:
        yield f"rorx {theta[x]}, {LAST_ROW[(x + 1) % 5]}, 63"
        yield f"xor {theta[x]}, {LAST_ROW[x - 1]}"
    for y in FIVE:
        yield f"/* rho, pi and chi of row {y} */"
        lanes = [pi_source(x, y) for x in FIVE]
        last = y == 4  # it may use up theta's registers
        row = [theta[lane % 5] for lane in lanes] if last else list(LAST_ROW)
        for register, lane in zip(row, lanes, strict=True):
            if last:
                yield f"xor {register}, {scalar_lane(source, lane)}"
            else:
                yield f"mov {register}, {scalar_lane(source, lane)}"
                yield f"xor {register}, {theta[lane % 5]}"
            if RHO[lane]:
                yield f"rorx {register}, {register}, {64 - RHO[lane]}"
        for x in FIVE:
            out = LAST_ROW[x] if last else spare
            yield f"andn {out}, {row[(x + 1) % 5]}, {row[(x + 2) % 5]}"
            yield f"xor {out}, {row[x]}"
            if x == y == 0:
                yield f"xor {out}, {constant}"
            yield f"mov {scalar_lane(target, x + 5 * y)}, {out}"


def single() -> str:
    saved = ["rbx", "rbp", "r12", "r13", "r14", "r15"]
    body = [f"push {register}" for register in saved]
    body += ["sub rsp, 200", f"lea rsi, [rsp + {BIAS}]", f"add rdi, {BIAS}"]
    body += ["lea r14, [rip + .Lconstants]", f"lea r15, [r14 + {8 * ROUNDS}]"]
    body += [f"mov {LAST_ROW[x]}, {scalar_lane('rdi', 20 + x)}" for x in FIVE]
    body += [".p2align 5", ".Ltwo_rounds:"]
    body += [*scalar_round("rdi", "rsi", "[r14]"), *scalar_round("rsi", "rdi", "[r14 + 8]")]
    body += ["add r14, 16", "cmp r14, r15", "jne .Ltwo_rounds", "add rsp, 200"]
    body += [*(f"pop {register}" for register in reversed(saved)), "ret"]
    data = [".Lconstants:", *(f".quad {constant:#x}" for constant in round_constants())]
    return function("sigbench_keccak_permute", body, data) + NO_EXECUTABLE_STACK


def constants_header() -> str:
    rho = "".join("    " + " ".join(f"{RHO[x + 5 * y]:2}," for x in FIVE) + "\n" for y in FIVE)
    iota = "".join(f"    {constant:#018x},\n" for constant in round_constants())
    return (
        "#include <stdint.h>\n\n/* clang-format off */\n"
        f"static const unsigned rho_offsets[25] = {{\n{rho}}};\n\n"
        f"static const uint64_t round_constants[{ROUNDS}] = {{\n{iota}}};\n"
        "/* clang-format on */\n"
    )
