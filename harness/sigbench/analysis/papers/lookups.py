"""The functions by which a formula reads a run."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from sigbench.analysis import statistics
from sigbench.analysis.papers.quantity import Missing, Quantity
from sigbench.analysis.series import weights_of
from sigbench.analysis.sources import Source
from sigbench.store import Series
from sigbench.store.metrics import ONLY_FROM_VIVADO
from sigbench.store.results import CellId, CellResult, Figure, Run

LEFT_OUT = "left-out-of-quick"
_Z = 1.96


class Request(NamedTuple):
    function: str
    arguments: tuple[str | float, ...]
    cell: CellId
    operation: str

    @property
    def metric(self) -> str | None:
        """The one that the config must ask for."""
        if self.function == "figure":
            return str(self.arguments[0])
        return None if self.function in ("size", "constant") else "latency"


class _Absent(Exception):
    pass


class _Reader:
    def __init__(self, cell: CellResult, operation: str) -> None:
        self.cell, self.operation = cell, operation

    def _figure(self, metric: str) -> Figure:
        if figure := self.cell.figure(self.operation, metric):
            return figure
        raise _Absent

    def _series(self) -> Series:
        for series in self.cell.observations().series:
            if series.operation == self.operation and series.calls:
                return series
        raise _Absent

    def _sampled(self, value: float, bounds: tuple[float, float] | None, unit: str) -> Quantity:
        return Quantity(value, bounds, unit, frozenset([self._figure("latency").evidence]))

    def _of_program(self, value: float, unit: str, text: str = "") -> Quantity:
        """A fact of the program itself, which has the evidence of the platform that ran it."""
        evidence = frozenset(figure.evidence for figure in self.cell.figures[:1])
        return Quantity(value, None, unit, evidence, text=text)

    def _random_attempts(self) -> list[int]:
        """Sorted. Slow platforms choose inputs by their attempts, so theirs say nothing."""
        series = self._series()
        if not series.attempts or weights_of(series):
            raise _Absent
        return sorted(series.attempts)

    def figure(self, metric: str, detail: str = "") -> Quantity:
        figure = self._figure(metric)
        evidence = frozenset([figure.evidence])
        if not detail:
            has_bounds = figure.low is not None and figure.high is not None
            bounds = (figure.low or 0, figure.high or 0) if has_bounds else None
            return Quantity(figure.value, bounds, figure.unit, evidence)
        if isinstance(value := figure.details.stated().get(detail), str | None):
            raise _Absent
        return Quantity(value, None, "" if detail == "attempts" else figure.unit, evidence)

    def size(self, name: str) -> Quantity:
        if name not in self.cell.sizes:
            raise _Absent
        return self._of_program(self.cell.sizes[name], "bytes")

    def constant(self, name: str, index: float | None = None) -> Quantity:
        numbers = (self.cell.build.constants or {}).get(name, [])
        numbers = numbers if index is None else numbers[int(index) :][:1]
        if not numbers:
            raise _Absent
        text = f"{sum(numbers)} = {' + '.join(map(str, numbers))}" if len(numbers) > 1 else ""
        return self._of_program(sum(numbers), "", text)

    def mean(self, counter: str) -> Quantity:
        series = self._series()
        if len(counts := series.counters.get(counter, [])) < 2 or weights_of(series):
            raise _Absent
        estimate = statistics.mean(np.array(counts, dtype=float))
        low, high = estimate.bounds
        return self._sampled(estimate.value, (low or 0, high or 0), "")

    def one_attempt(self) -> Quantity:
        unit, series = self._figure("latency").unit, self._series()
        calls = zip(series.counters[unit], series.attempts, strict=False)
        if not (costs := [cost for cost, attempts in calls if attempts == 1]):
            raise _Absent
        return self._sampled(min(costs), None, unit)

    def attempts(self, percent: float) -> Quantity:
        """The interval is that of an order statistic, by the normal law of its rank."""
        attempts, share = self._random_attempts(), min(max(percent / 100, 0), 1)
        rank, margin = share * len(attempts), _Z * math.sqrt(len(attempts) * share * (1 - share))
        low, value, high = (
            attempts[min(max(math.ceil(round(place, 6)), 1), len(attempts)) - 1]
            for place in (rank - margin, rank, rank + margin)
        )
        return self._sampled(value, (low, high), "")

    def finished(self, within: float) -> Quantity:
        attempts = self._random_attempts()
        return self._sampled(100 * sum(n <= within for n in attempts) / len(attempts), None, "")


# Each function, the types of its arguments, and how many of them it needs.
FUNCTIONS: dict[str, tuple[Callable[..., Quantity], tuple[type, ...], int]] = {
    "figure": (_Reader.figure, (str, str), 1),
    "size": (_Reader.size, (str,), 1),
    "constant": (_Reader.constant, (str, float), 1),
    "mean": (_Reader.mean, (str,), 1),
    "one_attempt": (_Reader.one_attempt, (), 0),
    "attempts": (_Reader.attempts, (float,), 1),
    "finished": (_Reader.finished, (float,), 1),
}


class StoredFigures:
    def __init__(self, run: Run, quick: bool) -> None:
        self.sources = {cell.id: Source("", cell) for cell in run.cells}
        self.planned = set(run.info.planned)
        self.absent = LEFT_OUT if quick else "no-figure"

    def __call__(self, request: Request) -> Quantity:
        source = self.sources.get(request.cell)
        if source is None:
            raise Missing("unfinished" if request.cell in self.planned else self.absent)
        if not source.cell.passed:
            raise Missing(source.cell.status)
        reader = _Reader(source.cell, request.operation)
        try:
            found = FUNCTIONS[request.function][0](reader, *request.arguments)
        except _Absent:
            lacks_tool = request.metric in ONLY_FROM_VIVADO and not source.cell.machine.vivado
            raise Missing("needs-vivado" if lacks_tool else self.absent) from None
        notes = (" ".join(source.notes),) if request.metric and source.notes else ()
        return Quantity(found.value, found.bounds, found.unit, found.evidence, notes, found.text)
