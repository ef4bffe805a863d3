"""What was observed of one operation of one cell."""

import hashlib
from collections.abc import Iterator, Sequence

from pydantic import BaseModel

from sigbench.analysis.series import attempts_of, population_of
from sigbench.analysis.statistics import Floats
from sigbench.catalog.cell import Cell
from sigbench.store import Series
from sigbench.store.vocabulary import kind_of
from sigbench.target import Reply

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


class Samples(BaseModel):
    series: Series
    profile: dict[str, list[float]] = {}  # each function's cycles, call by call

    @classmethod
    def empty(cls, task: Task) -> "Samples":
        operation, length = task
        is_kernel = kind_of(operation) == "kernel"
        return cls(series=Series(operation=operation, message_length=None if is_kernel else length))

    def add(self, index: int, reply: Reply) -> None:
        """Notes the call on the input of that number."""
        series = self.series
        for function in {*self.profile, *reply.profile}:
            calls = self.profile.setdefault(function, [0.0] * series.calls)
            calls.append(reply.profile.get(function, 0.0))
        series.inputs.append(index)
        for name, count in reply.counters.items():
            series.counters.setdefault(name, []).append(count)
        if reply.attempts:
            series.attempts.append(reply.attempts)
        series.outputs = hashlib.sha256(series.outputs.encode() + reply.signed).hexdigest()

    def set_population(self, attempts: Floats | None) -> None:
        if attempts is not None and attempts_of(self.series) is not None:
            self.series.population = population_of(attempts)
