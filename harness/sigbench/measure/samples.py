"""What was observed of one operation of one cell."""

import hashlib
from collections.abc import Iterator, Sequence

import numpy as np
from pydantic import BaseModel

from sigbench.cell import Cell
from sigbench.measure.statistics import Floats
from sigbench.result_types import Series
from sigbench.target import Reply, kind_of, main_counter

# Below this share of wall time, a call waited; above it, the two clocks may merely disagree.
UNDISTURBED_SHARE = 0.98

Task = tuple[str, int | None]  # an operation, and the message length if it takes a message


def tasks_of(cell: Cell, lengths: Sequence[int]) -> Iterator[Task]:
    for operation in cell.operations:
        kind = kind_of(operation)
        if kind == "keygen":
            yield operation, None
        else:
            yield from (
                (operation, length) for length in (lengths[:1] if kind == "kernel" else lengths)
            )


class Memory(BaseModel):
    """The most that any of a few calls used; None where it could not be told."""

    stack: int | None
    heap: int | None
    state: int
    calls: int


class Samples(BaseModel):
    series: Series
    outputs: str = ""  # a digest: equal for cells whose calls did the same work
    population: list[int] = []  # how many signatures of a larger set took 0, 1, 2, ... attempts
    profile: dict[str, list[float]] = {}  # each function's cycles, call by call
    memory: Memory | None = None

    @classmethod
    def empty(cls, task: Task) -> "Samples":
        operation, length = task
        is_kernel = kind_of(operation) == "kernel"
        series = Series(
            operation=operation, message_length=None if is_kernel else length, counters={}
        )
        return cls(series=series)

    def __len__(self) -> int:
        return len(next(iter(self.series.counters.values()), []))

    def add(self, reply: Reply) -> None:
        for function in {*self.profile, *reply.profile}:
            calls = self.profile.setdefault(function, [0.0] * len(self))
            calls.append(reply.profile.get(function, 0.0))
        for name, count in reply.counters.items():
            self.series.counters.setdefault(name, []).append(count)
        if reply.attempts:
            self.series.attempts.append(reply.attempts)
        self.outputs = hashlib.sha256(self.outputs.encode() + reply.signed).hexdigest()

    def set_population(self, attempts: Floats | None) -> None:
        if attempts is not None and self.attempts is not None:
            self.population = np.bincount(attempts.astype(int)).tolist()

    @property
    def attempts(self) -> Floats | None:
        known = self.series.attempts
        return np.array(known, dtype=float) if known and len(known) == len(self) else None

    @property
    def unit(self) -> str:
        return main_counter(self.series.counters) or ""

    def values(self, counter: str) -> Floats:
        """Ticks run on while a call waits, so it counts only its share of the processor.

        A hypervisor takes the processor with no preemption that the kernel could count.
        """
        counters = {
            name: np.array(counts, dtype=float) for name, counts in self.series.counters.items()
        }
        if counter == "ticks" and {"preemptions", "ns", "wall-ns"} <= counters.keys():
            share = np.minimum(counters["ns"] / np.maximum(counters["wall-ns"], 1), 1)
            waited = (counters["preemptions"] > 0) | (share < UNDISTURBED_SHARE)
            return np.where(waited & (share > 0), counters["ticks"] * share, counters["ticks"])
        return counters[counter]
