"""Keccak-f[1600] (FIPS 202, section 3) for Armv7E-M.

A lane is two words, its even bits and its odd bits, so that rotating it rotates each word. No round
has an instruction for that: a word stays as it is, the generator notes the rotation that it owes,
and the instruction that next reads it pays the difference in its shifted operand.

A round makes the five even rows and then the five odd ones. It sums their columns as it goes, for
the next round's theta, which therefore does not read the state. The state alternates between two
copies on the stack, which needs no register as a pointer; the loop holds a round each way.
"""

from dataclasses import dataclass
from itertools import product

from keccak_constants import ROUNDS, rho_offsets, round_constants
from thumb import HEADER, Block, constant, function, table

EVEN, ODD = HALVES = (0, 1)
FIVE = range(5)

# Neighbouring rows share words of theta, which then stay in registers. No other order of either
# half alone makes a round shorter.
ROW_ORDERS = ((4, 3, 0, 1, 2), (1, 2, 4, 3, 0))

# Every word owes this much more after each round. Over all rounds that comes to whole turns.
DRIFT = 4

ODD_PARITY_REGISTERS = ("r8", "r9", "r10", "r11", "r12")
STATE_BYTES = 200
EVEN_PARITIES = 2 * STATE_BYTES  # offsets in the frame, after the two states
THETA = EVEN_PARITIES + 5 * 4
IOTA = THETA + 10 * 4
NEXT_CONSTANTS = IOTA + 4 * 4
CONSTANTS_END = NEXT_CONSTANTS + 4
STATE_POINTER = CONSTANTS_END + 4
FRAME_BYTES = STATE_POINTER + 4

Column = tuple[int, int]  # x and half


def interleaved(lane: int) -> list[int]:
    """Its even and its odd word."""
    return [sum((lane >> (2 * bit + half) & 1) << bit for bit in range(32)) for half in HALVES]


RHO = rho_offsets()


def rotated_from(half: int, bits: int) -> tuple[int, int]:
    """Which word of a lane becomes `half` when the lane turns left, and how far that word turns."""
    return (half + bits) % 2, (bits + 1 - half) // 2


def origin(x: int, y: int, half: int) -> tuple[int, int, int, int]:
    """Rho and pi: the x, y and half of the word that they bring here, and how far it turns."""
    lane = (x + 3 * y) % 5, x
    return (*lane, *rotated_from(half, RHO[lane]))


def plan_debts() -> tuple[dict[Column, int], dict[Column, int]]:
    """What each word of theta owes, and the row whose debt each column's parity takes.

    A result owes what its unshifted operand owed. So theta's word x inherits from parity x - 1,
    that from one row of its column, and that from the previous round's theta by way of rho. For
    every round to be the same code, each word's debt must grow by DRIFT on the way. Word (4, even)
    inherits from itself in just that way, and the others hang from it.
    """
    debts = {(4, EVEN): 0}
    rows: dict[Column, int] = {}
    while len(rows) < 10:
        for x, half, y in product(FIVE, HALVES, FIVE):
            column, _, source_half, turn = origin(x, y, half)
            if (x, half) not in rows and (column, source_half) in debts:
                debt = (debts[column, source_half] + turn - DRIFT) % 32
                if debts.setdefault(((x + 1) % 5, half), debt) == debt:
                    rows[x, half] = y
    return debts, rows


THETA_DEBTS, LEADING_ROWS = plan_debts()


def debt_of(x: int, y: int, half: int) -> int:
    """Of a word of the state between rounds, less the drift so far."""
    column, _, source_half, turn = origin(x, y, half)
    return (THETA_DEBTS[column, source_half] + turn - DRIFT) % 32


@dataclass(frozen=True)
class Word:
    """Its true value is `value` rotated left by `debt`."""

    value: str
    debt: int

    def turned(self, bits: int) -> "Word":
        return Word(self.value, self.debt + bits)

    def operand(self, debt: int) -> str:
        """As the second operand, beside a first that owes `debt`."""
        shift = (debt - self.debt) % 32
        return f"{self.value}, ror #{shift}" if shift else self.value


def combine(block: Block, mnemonic: str, a: Word, b: Word) -> Word:
    return Word(block.new(f"{mnemonic} @, {a.value}, {b.operand(a.debt)}"), a.debt)


def slot(offset: int, index: int) -> str:
    return f"[sp, #{offset + 4 * index}]"


def word_index(x: int, y: int, half: int) -> int:
    return 2 * (x + 5 * y) + half


class StateWriter:
    """Stores the words of a state, half by half, and sums their columns."""

    def __init__(self, block: Block, offset: int) -> None:
        self._block, self._offset = block, offset
        self._sums: dict[Column, Word] = {}

    def write(self, word: Word, x: int, y: int, half: int) -> None:
        self._block.emit(f"str {word.value}, {slot(self._offset, word_index(x, y, half))}")
        total = self._sums.setdefault((x, half), word)
        if total is not word:
            a, b = (word, total) if y == LEADING_ROWS[x, half] else (total, word)
            self._block.emit(f"eor {total.value}, {a.value}, {b.operand(a.debt)}")
            total = self._sums[x, half] = Word(total.value, a.debt)
        if y == ROW_ORDERS[half][-1]:
            if half == EVEN:
                self._block.emit(f"str {total.value}, {slot(EVEN_PARITIES, x)}")
            else:
                self._block.leave(total.value, ODD_PARITY_REGISTERS[x])


def rows_in_order() -> list[tuple[int, int]]:
    return [(y, half) for half in HALVES for y in ROW_ORDERS[half]]


def theta_words(block: Block) -> dict[Column, Word]:
    """D of algorithm 1. Those that the first row needs come last, and so stay in registers."""
    values = {(x, ODD): block.given(ODD_PARITY_REGISTERS[x]) for x in FIVE}
    values |= {(x, EVEN): block.at(slot(EVEN_PARITIES, x)) for x in FIVE}
    parities = {
        (x, half): Word(value, debt_of(x, LEADING_ROWS[x, half], half))
        for (x, half), value in values.items()
    }
    first_needs = [origin(x, *rows_in_order()[0])[::2] for x in FIVE]
    words = {}
    for x, half in sorted(values, key=lambda column: column in first_needs):
        source_half, turn = rotated_from(half, 1)
        right = parities[(x + 1) % 5, source_half].turned(turn)
        words[x, half] = combine(block, "eor", parities[(x - 1) % 5, half], right)
        block.park(words[x, half].value, slot(THETA, 2 * x + half))
    return words


def one_round(number: int) -> list[str]:
    """The first or second of the loop. The odd parities come and go in their registers."""
    block = Block()
    source, target = number * STATE_BYTES, (1 - number) * STATE_BYTES
    theta, writer = theta_words(block), StateWriter(block, target)
    for y, half in rows_in_order():
        row = []
        for x in FIVE:
            column, source_y, source_half, turn = origin(x, y, half)
            place = column, source_y, source_half
            word = Word(block.at(slot(source, word_index(*place))), debt_of(*place))
            row.append(combine(block, "eor", theta[column, source_half], word).turned(turn))
        for x in FIVE:
            masked = combine(block, "bic", row[(x + 2) % 5], row[(x + 1) % 5])
            word = combine(block, "eor", row[x], masked)
            if x == y == 0:
                iota = Word(block.at(slot(IOTA, 2 * number + half)), word.debt)
                word = combine(block, "eor", word, iota)
            writer.write(word, x, y, half)
    return block.lines()


def copy_in() -> list[str]:
    block = Block(reserved=["r0"])
    writer = StateWriter(block, 0)
    for (y, half), x in product(rows_in_order(), FIVE):
        value, debt = block.new(f"ldr @, [r0, #{4 * word_index(x, y, half)}]"), debt_of(x, y, half)
        if debt:
            block.emit(f"ror {value}, {value}, #{debt}")
        writer.write(Word(value, debt), x, y, half)
    return block.lines()


def copy_out() -> list[str]:
    block = Block(reserved=["r0"])
    for y, x, half in product(FIVE, FIVE, HALVES):
        index, debt = word_index(x, y, half), debt_of(x, y, half)
        value = block.new(f"ldr @, {slot(0, index)}")
        if debt:
            block.emit(f"ror {value}, {value}, #{32 - debt}")
        block.emit(f"str {value}, [r0, #{4 * index}]")
    return block.lines()


def iota_words() -> list[list[int]]:
    """Each owes what the word that it is added to owes."""
    rows = [interleaved(lane) for lane in round_constants()]
    for (number, words), half in product(enumerate(rows), HALVES):
        debt = (debt_of(0, 0, half) + (number + 1) * DRIFT) % 32
        words[half] = (words[half] << 32 | words[half]) >> debt & 0xFFFFFFFF
    return rows


def source() -> str:
    lines = [
        f"str r0, {slot(STATE_POINTER, 0)}",
        *copy_in(),
        *constant("r0", "iota"),
        f"add r1, r0, #{8 * ROUNDS}",
        f"str r1, {slot(CONSTANTS_END, 0)}",
        "1:",
        "ldm r0!, {r1-r4}",
        *(f"str r{1 + n}, {slot(IOTA, n)}" for n in range(4)),
        f"str r0, {slot(NEXT_CONSTANTS, 0)}",
        *one_round(0),
        *one_round(1),
        f"ldr r0, {slot(NEXT_CONSTANTS, 0)}",
        f"ldr r1, {slot(CONSTANTS_END, 0)}",
        "cmp r0, r1",
        "bne 1b",
        f"ldr r0, {slot(STATE_POINTER, 0)}",
        *copy_out(),
    ]
    permute = function("sigbench_keccak_permute", FRAME_BYTES, lines)
    return HEADER + permute + table("iota", iota_words())
