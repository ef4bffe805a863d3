"""Figures over time. A line never crosses a gap, or a change of anything but the sources."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from sigbench.report.model import Tone
from sigbench.report.site.entries import About, CellEntry, Entry, Quantity
from sigbench.store import CellId
from sigbench.store.metrics import metric
from sigbench.system.files import digest_of
from sigbench.system.text import slug

Bounded = tuple[float, float | None, float | None]  # value, low and high


@dataclass(slots=True)
class Stretch:
    """Runs in a row, by their places in a timeline, that gave the same figure."""

    first: int
    last: int
    figure: Bounded
    joined: bool  # to the stretch before it


Lines = dict[str, list[Stretch]]  # by implementation


class Upheaval(NamedTuple):
    """A change of conditions."""

    place: int
    condition: str
    before: str
    after: str


class Change(NamedTuple):
    place: int
    scheme: str
    label: str
    quantity: Quantity
    before: Bounded
    after: Bounded

    @property
    def share(self) -> float:
        return self.after[0] / self.before[0] - 1 if self.before[0] else float("inf")

    @property
    def tone(self) -> Tone:
        better = metric(self.quantity.metric).better
        if better == "neither":
            return ""
        return "better" if (self.share > 0) == (better == "higher") else "worse"


@dataclass
class Timeline:
    """The runs of one config on one machine."""

    name: str
    platform: str
    machine: dict[str, str]
    runs: list[About] = field(default_factory=list)
    schemes: dict[str, dict[Quantity, Lines]] = field(default_factory=dict)
    upheavals: Counter[Upheaval] = field(default_factory=Counter)  # with the number of cells
    notes: dict[str, dict[str, list[str]]] = field(default_factory=dict)  # by scheme and line
    _conditions: dict[CellId, dict[str, str]] = field(default_factory=dict)

    @property
    def identity(self) -> str:
        """Of its machine."""
        return digest_of(self.platform, self.machine)

    @property
    def file_stem(self) -> str:
        digest = digest_of(self.name, self.identity)[:8]
        return f"{slug(f'{self.name} {self.platform}')}-{digest}"

    def add(self, about: About, cell: CellEntry) -> None:
        if not self.runs or self.runs[-1] is not about:
            self.runs.append(about)
        place, now = len(self.runs) - 1, cell.conditions
        before = self._conditions.get(cell.id, now)
        self._conditions[cell.id] = now
        alike = before == now
        for key in () if alike else sorted({*before, *now}):
            if before.get(key) != now.get(key):
                self.upheavals[Upheaval(place, key, before.get(key, ""), now.get(key, ""))] += 1
        self.notes.setdefault(cell.id.scheme, {})[cell.label] = cell.notes
        quantities = self.schemes.setdefault(cell.id.scheme, {})
        for point in cell.points:
            quantity, figure = point[0], point[1:]
            if quantity.baseline == cell.id.implementation and figure[0] == 1:
                continue  # a baseline over itself
            line = quantities.setdefault(quantity, {}).setdefault(cell.label, [])
            joined = alike and bool(line) and line[-1].last == place - 1
            if joined and line[-1].figure == figure:
                line[-1].last = place
            else:
                line.append(Stretch(place, place, figure, joined))

    def changes(self) -> Iterator[Change]:
        """Of figures that are not timed, from one run to the next under the same conditions."""
        for scheme, quantities in self.schemes.items():
            for quantity, lines in quantities.items():
                if quantity.evidence == "measured" and metric(quantity.metric).is_timed:
                    continue
                for label, line in lines.items():
                    for old, new in pairwise(line):
                        if new.joined and old.figure[0] != new.figure[0]:
                            yield Change(new.first, scheme, label, quantity, old.figure, new.figure)


class History:
    def __init__(self) -> None:
        self._timelines: dict[tuple[str, ...], Timeline] = {}

    def add(self, entry: Entry) -> None:
        """Oldest first. Quoted figures have no history, and their machines are often unknown."""
        name = entry.about.name
        for cell in entry.cells:
            if cell.points and all(point[0].evidence != "published" for point in cell.points):
                key = (name, cell.id.platform, *map("=".join, cell.machine.items()))
                if key not in self._timelines:
                    self._timelines[key] = Timeline(name, cell.id.platform, cell.machine)
                self._timelines[key].add(entry.about, cell)

    def timelines(self) -> list[Timeline]:
        """The most recently run first."""
        return sorted(self._timelines.values(), key=lambda each: each.runs[-1].id, reverse=True)
