"""Figures over time. A line never crosses a gap, or a change of anything but the sources."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, NamedTuple

from sigbench.analysis.estimate import Estimate
from sigbench.analysis.likeness import WHICH_MACHINE, differences
from sigbench.analysis.thresholds import DEFAULTS, TIMED
from sigbench.store import CellId
from sigbench.store.metrics import metric
from sigbench.store.vocabulary import ON_SILICON, Evidence


class FigureKind(NamedTuple):
    """What a figure is of. Figures of different kinds never share a line or a plot."""

    operation: str
    metric: str
    message_length: int | None
    unit: str
    evidence: Evidence
    baseline: str

    @property
    def is_timed(self) -> bool:
        return self.evidence in ON_SILICON and metric(self.metric).is_timed


@dataclass(slots=True)
class Stretch:
    """Runs in a row, by their places in a history, that gave the same figure."""

    first: int
    last: int
    figure: Estimate
    joined: bool  # to the stretch before it
    era: int  # equal for stretches under the same conditions


Lines = dict[str, list[Stretch]]  # by implementation


class Upheaval(NamedTuple):
    """A change of conditions."""

    place: int
    condition: str
    before: str
    after: str


class Shift(NamedTuple):
    """A change of a figure."""

    place: int
    scheme: str
    label: str
    kind: FigureKind
    before: Estimate
    after: Estimate

    @property
    def share(self) -> float:
        return self.after.over(self.before).value - 1

    @property
    def direction(self) -> Literal["better", "worse", ""]:
        better = metric(self.kind.metric).better
        if better == "neither":
            return ""
        return "better" if (self.share > 0) == (better == "higher") else "worse"


def _has_shifted(kind: FigureKind, old: Estimate, new: Estimate) -> bool:
    """Timings from two runs can be compared only in cycles, and must be far apart."""
    if not kind.is_timed:
        return old.value != new.value
    lower, higher = sorted((old, new), key=lambda each: each.value)
    is_precise = kind.unit == "cycles" and old.has_interval and new.has_interval
    return is_precise and higher.ends[0] > lower.ends[1] * (1 + DEFAULTS[TIMED] / 100)


class FigureHistory:
    """The figures of one config on one machine. A run's place counts from the oldest."""

    def __init__(self) -> None:
        self.schemes: dict[str, dict[FigureKind, Lines]] = {}
        self.upheavals = Counter[Upheaval]()  # with the number of cells
        self._conditions: dict[CellId, dict[str, str]] = {}
        self._eras = Counter[tuple[CellId, bool]]()  # for figures that are timed, and for others

    def extend(
        self,
        place: int,
        cell: CellId,
        label: str,
        conditions: dict[str, str],
        figures: Iterable[tuple[FigureKind, Estimate]],
    ) -> None:
        unlike = sorted(differences(self._conditions.get(cell, conditions), conditions))
        self._conditions[cell] = conditions
        self.upheavals.update(Upheaval(place, *each) for each in unlike)
        self._eras[cell, True] += bool(unlike)
        self._eras[cell, False] += any(each.condition != WHICH_MACHINE for each in unlike)
        kinds = self.schemes.setdefault(cell.scheme, {})
        for kind, figure in figures:
            if kind.baseline == cell.implementation and figure.value == 1:
                continue  # a baseline over itself
            line = kinds.setdefault(kind, {}).setdefault(label, [])
            era = self._eras[cell, kind.is_timed]
            joined = bool(line) and (line[-1].last, line[-1].era) == (place - 1, era)
            if joined and line[-1].figure == figure:
                line[-1].last = place
            else:
                line.append(Stretch(place, place, figure, joined, era))

    def changes(self) -> Iterator[Shift]:
        """The shifts of each figure from its last under the same conditions, across any gap."""
        for scheme, kinds in self.schemes.items():
            for kind, lines in kinds.items():
                for label, line in lines.items():
                    for old, new in pairwise(line):
                        if old.era == new.era and _has_shifted(kind, old.figure, new.figure):
                            yield Shift(new.first, scheme, label, kind, old.figure, new.figure)
