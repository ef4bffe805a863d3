"""Orders a straight run of integer instructions for the Cortex-A72, and gives it x0 to x30.

Operands named t<number> are values, each written once; the first operand is the result, except in a
store. In the order given, the run must fit the registers, and any order of its loads and stores
that the values allow must be right. Timings are from Arm's Software Optimization Guide.
"""

import re
from collections import Counter
from itertools import count

from scheduling import DISPATCH_WIDTH

VALUE = re.compile(r"\bt\d+\b")
REGISTERS = 31
LOOKAHEAD = 40
PIPES = {"I": 2, "M": 1, "L": 1, "S": 1}
LATENCIES = {"I": 1, "M": 2, "L": 4, "S": 1}


class Instruction:
    def __init__(self, text: str) -> None:
        values = VALUE.findall(text)
        self.text = text
        self.pipe = {"ldr": "L", "str": "S"}.get(text[:3], "M" if ", ror" in text else "I")
        self.writes, self.reads = ([], values) if self.pipe == "S" else (values[:1], values[1:])


class GeneralRun:
    def __init__(self) -> None:
        self._instructions: list[Instruction] = []

    def emit(self, text: str) -> None:
        self._instructions.append(Instruction(text))

    def new(self, text: str) -> str:
        """Emits an instruction whose result, written `@`, is a new value, and returns that."""
        name = f"t{len(self._instructions)}"
        self.emit(text.replace("@", name))
        return name

    def assembly(self) -> str:
        return "\n".join(f"    {line}" for line in _allocate(self._order()))

    def _order(self) -> list[Instruction]:
        """In each cycle, takes the oldest instructions that have their operands and a pipe."""
        waiting, ordered = list(self._instructions), list[Instruction]()
        uses = Counter(name for this in waiting for name in this.reads)
        ready_at: dict[str, int] = {}
        live = 0
        for cycle in count():
            if not waiting:
                break
            busy = Counter[str]()
            for this in waiting[:LOOKAHEAD]:
                if (
                    busy.total() < DISPATCH_WIDTH
                    and busy[this.pipe] < PIPES[this.pipe]
                    and all(ready_at.get(name, cycle + 1) <= cycle for name in this.reads)
                    and _fits([this, *waiting[: waiting.index(this)]], uses, live)
                ):
                    busy[this.pipe] += 1
                    ready_at |= dict.fromkeys(this.writes, cycle + LATENCIES[this.pipe])
                    live += _growth(this, uses)
                    waiting.remove(this)
                    ordered.append(this)
        return ordered


def _growth(this: Instruction, uses: Counter[str]) -> int:
    """How many more registers are needed after it. It counts its reads off `uses`."""
    uses.subtract(this.reads)
    return len(this.writes) - sum(uses[name] == 0 for name in this.reads)


def _fits(order: list[Instruction], uses: Counter[str], live: int) -> bool:
    left = Counter({name: uses[name] for this in order for name in this.reads})
    return all((live := live + _growth(this, left)) <= REGISTERS for this in order)


def _allocate(instructions: list[Instruction]) -> list[str]:
    last_use = {name: this for this in instructions for name in this.reads}
    free = [f"x{number}" for number in range(REGISTERS)]
    given: dict[str, str] = {}
    for this in instructions:
        free += [given[name] for name in this.reads if last_use[name] is this]
        given |= {name: free.pop(0) for name in this.writes}
    return [VALUE.sub(lambda found: given[found[0]], this.text) for this in instructions]
