"""Keccak-f[1600] (FIPS 202, section 3) on one state, in the Cortex-A72's general registers.

The core starts three instructions a cycle, but has only two simple integer pipes. The third, M,
takes those with a rotated operand. Plain code leaves M idle, and code that folds every rotation
into an operand has M alone. So some rotations are made and the others are owed, to be paid by the
instructions that next read the lane, until a third of the work is M's. That is faster for each
state than Neon, whose two states need more than twice the instructions.

The rounds are unrolled, which frees them from having to end in the registers where they began.
"""

from dataclasses import dataclass

from general_scheduling import GeneralRun
from keccak_constants import rho_offsets, round_constants
from scheduling import NO_EXECUTABLE_STACK

NAME = "sigbench_keccak_permute"
FIVE = range(5)
RHO = rho_offsets()

# A row of these is left owing what its first lane owes. That moves its theta to M.
OWING_ROWS = (2,)
# These lanes, as (x, y) after pi, go into chi unrotated. Each moves four instructions to M.
OWING_LANES = ((1, 0), (2, 0), (1, 1), (1, 2), (1, 3), (1, 4))

KEPT_REGISTERS = range(18, 31)
FRAME_BYTES = 112  # those, and the state's address


@dataclass(frozen=True)
class Lane:
    """Its true value is `value` rotated left by `debt`."""

    value: str
    debt: int = 0

    def turned(self, bits: int) -> "Lane":
        return Lane(self.value, (self.debt + bits) % 64)


State = dict[tuple[int, int], Lane]


def owing(run: GeneralRun, lane: Lane, debt: int) -> Lane:
    shift = (debt - lane.debt) % 64
    return Lane(run.new(f"ror @, {lane.value}, #{shift}"), debt) if shift else lane


def combine(run: GeneralRun, mnemonic: str, a: Lane, b: Lane) -> Lane:
    shift = (a.debt - b.debt) % 64
    operand = f"{b.value}, ror #{shift}" if shift else b.value
    return Lane(run.new(f"{mnemonic} @, {a.value}, {operand}"), a.debt)


def theta(run: GeneralRun, state: State) -> State:
    parity = {x: state[x, 0] for x in FIVE}
    for y in FIVE[1:]:
        parity = {x: combine(run, "eor", parity[x], state[x, y]) for x in FIVE}
    # In this order each takes the register of a parity that the one before has finished with.
    effect = {
        x: combine(run, "eor", parity[(x - 1) % 5], parity[(x + 1) % 5].turned(1))
        for x in (1, 3, 0, 2, 4)
    }
    return {(x, y): combine(run, "eor", effect[x], state[x, y]) for x in effect for y in FIVE}


def chi(run: GeneralRun, row: list[Lane], debt: int) -> list[Lane]:
    def plus(a: Lane, b: Lane) -> Lane:
        return combine(run, "eor", *((a, b) if a.debt == debt else (b, a)))

    return [plus(row[x], combine(run, "bic", row[(x + 2) % 5], row[(x + 1) % 5])) for x in FIVE]


def one_round(run: GeneralRun, state: State, number: int) -> State:
    mixed = theta(run, state)
    result: State = {}
    for y in FIVE:
        origins = [((x + 3 * y) % 5, x) for x in FIVE]  # pi
        row = [mixed[origin].turned(RHO[origin]) for origin in origins]
        debt = row[0].debt if y in OWING_ROWS else 0
        row = [row[x] if (x, y) in OWING_LANES else owing(run, row[x], debt) for x in FIVE]
        result |= {(x, y): lane for x, lane in enumerate(chi(run, row, debt))}
        if y == 0:
            iota = Lane(run.new(f"ldr @, round_constants + {8 * number}"))
            result[0, 0] = combine(run, "eor", result[0, 0], iota)
    return result


def permutation() -> str:
    run = GeneralRun()
    offsets = {(x, y): 8 * (x + 5 * y) for y in FIVE for x in FIVE}
    pointer = run.new(f"ldr @, [sp, #{FRAME_BYTES - 8}]")
    state = {at: Lane(run.new(f"ldr @, [{pointer}, #{offset}]")) for at, offset in offsets.items()}
    for number in range(len(round_constants())):
        state = one_round(run, state, number)
    pointer = run.new(f"ldr @, [sp, #{FRAME_BYTES - 8}]")
    for at, offset in offsets.items():
        run.emit(f"str {owing(run, state[at], 0).value}, [{pointer}, #{offset}]")
    return run.assembly()


def source() -> str:
    kept = [*KEPT_REGISTERS, 0]
    pairs = [f"x{kept[n]}, x{kept[n + 1]}, [sp, #{8 * n}]" for n in range(0, len(kept), 2)]
    save = "".join(f"    stp {pair}\n" for pair in pairs)
    restore = "".join(f"    ldp {pair}\n" for pair in pairs)
    constants = "".join(f"    .quad {constant:#018x}\n" for constant in round_constants())
    return f"""
    .section .text.{NAME}, "ax"
    .global {NAME}
    .type {NAME}, %function
    .balign 16
{NAME}:
    sub sp, sp, #{FRAME_BYTES}
{save}{permutation()}
{restore}    add sp, sp, #{FRAME_BYTES}
    ret
    .balign 8
round_constants: /* here, since no register is left for their address */
{constants}    .size {NAME}, . - {NAME}
{NO_EXECUTABLE_STACK}"""
