"""Keccak-f[1600] (FIPS 202, section 3) on two interleaved states, in Neon without SHA-3 support.

A round has 159 vector operations for the Cortex-A72's two vector pipes, which leaves its load and
store pipes idle. So the lanes go back and forth between two buffers, and only the parities of the
columns stay in registers, v0 to v4. A rotation is SHL and USRA, since SRI takes twice as long.
"""

from functools import reduce

from keccak_constants import ROUNDS, rho_offsets, round_constants
from scheduling import NO_EXECUTABLE_STACK, Run, function

NAME = "sigbench_keccak_x2_permute"
STATE_BYTES = 25 * 16
TEMPORARIES = range(5, 32)
LOOKAHEAD = 64


def eor(run: Run, a: str, b: str) -> str:
    return run.new(f"eor @.16b, {a}.16b, {b}.16b")


def rotate(run: Run, a: str, bits: int) -> str:
    if bits == 0:
        return a
    # Either pipe can add, but only one can shift.
    left = run.new(f"add @.2d, {a}.2d, {a}.2d" if bits == 1 else f"shl @.2d, {a}.2d, #{bits}")
    run.emit(f"usra {left}.2d, {a}.2d, #{64 - bits}")
    return left


def load(run: Run, x: int, y: int) -> str:
    return run.new(f"ldr @.q, [x0, #{16 * (x + 5 * y)}]")


def first_parities() -> str:
    run = Run()
    for x in range(5):
        four = reduce(lambda a, b: eor(run, a, b), [load(run, x, y) for y in range(4)])
        run.emit(f"eor v{x}.16b, {four}.16b, {load(run, x, 4)}.16b")
    return run.assembly(TEMPORARIES, LOOKAHEAD)


def one_round() -> str:
    """From the lanes at x0 to those at x1, with the round's constant at x2."""
    run, offsets = Run(), rho_offsets()
    theta = [eor(run, f"v{(x - 1) % 5}", rotate(run, f"v{(x + 1) % 5}", 1)) for x in range(5)]
    first_row: list[str] = []
    for y in range(5):
        origins = [((x + 3 * y) % 5, x) for x in range(5)]  # pi
        b = [rotate(run, eor(run, load(run, *at), theta[at[0]]), offsets[at]) for at in origins]
        for x in range(5):
            chi = run.new(f"bic @.16b, {b[(x + 2) % 5]}.16b, {b[(x + 1) % 5]}.16b")
            lane = eor(run, b[x], chi)
            if (x, y) == (0, 0):
                lane = eor(run, lane, run.new("ld1r {@.2d}, [x2], #8"))
            run.emit(f"str {lane}.q, [x1, #{16 * (x + 5 * y)}]")
            if y == 0:
                first_row.append(lane)
            else:
                run.emit(f"eor v{x}.16b, {first_row[x] if y == 1 else f'v{x}'}.16b, {lane}.16b")
    return run.assembly(TEMPORARIES, LOOKAHEAD)


def source() -> str:
    body = f"""\
    sub sp, sp, #{STATE_BYTES}
    mov x1, sp
    adrp x2, round_constants
    add x2, x2, :lo12:round_constants
    mov w3, #{ROUNDS}
{first_parities()}
1:
{one_round()}
    mov x4, x0
    mov x0, x1
    mov x1, x4
    subs w3, w3, #1
    b.ne 1b
    add sp, sp, #{STATE_BYTES}"""
    constants = "".join(f"    .quad {constant:#018x}\n" for constant in round_constants())
    return f"""{function(NAME, body)}
    .section .rodata.{NAME}, "a"
    .balign 8
round_constants:
{constants}{NO_EXECUTABLE_STACK}"""
