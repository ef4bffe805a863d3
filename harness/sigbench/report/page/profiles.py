"""Where the cycles go, function by function."""

from collections.abc import Sequence
from typing import NamedTuple

from sigbench.analysis.figures import OTHER_FUNCTIONS
from sigbench.analysis.sources import Source, grouped, notes_of_all, operation_rank
from sigbench.report.digits import number
from sigbench.report.model import Note
from sigbench.report.page.plots import Gallery
from sigbench.store import ProfileEntry

MOST_CELLS = 150  # on one platform
_MOST_FUNCTIONS = 12


class Share(NamedTuple):
    function: str
    cycles: str
    percent: float


class Profile(NamedTuple):
    operation: str
    evidence: str
    shares: Sequence[Share]


class CellProfile(NamedTuple):
    source: Source
    profiles: Sequence[Profile]


def _profile(source: Source, operation: str, entries: list[ProfileEntry]) -> Profile:
    named = (entry for entry in entries if entry.function != OTHER_FUNCTIONS)
    largest = sorted(named, key=lambda entry: -entry.cycles)[:_MOST_FUNCTIONS]
    parts = [(entry.function, entry.cycles) for entry in largest]
    if len(largest) < len(entries):
        rest = sum(entry.cycles for entry in entries) - sum(entry.cycles for entry in largest)
        parts.append((OTHER_FUNCTIONS, rest))
    total = sum(cycles for _, cycles in parts) or 1
    latencies = (f for f in source.figures if (f.operation, f.metric) == (operation, "latency"))
    evidence = next((figure.evidence for figure in latencies), "")
    shares = [Share(name, number(cycles, 0), 100 * cycles / total) for name, cycles in parts]
    return Profile(operation, evidence, shares)


def profiles(sources: Sequence[Source]) -> Gallery[CellProfile]:
    cells: list[CellProfile] = []
    notes = []
    # Only a model has a profile, so no other cell's observations need be read.
    modelled = (each for each in sources if any(f.evidence == "modelled" for f in each.figures))
    for source in modelled:
        if len(cells) == MOST_CELLS:
            notes.append(f"Only the first {MOST_CELLS} cells' profiles are shown.")
            break
        profile = source.cell.observations().profile
        if any(entry.function != OTHER_FUNCTIONS for entry in profile):
            operations = grouped(profile, lambda entry: entry.operation)
            ordered = sorted(operations, key=operation_rank)
            cells.append(CellProfile(source, [_profile(source, o, operations[o]) for o in ordered]))
    notes[:0] = notes_of_all([cell.source for cell in cells])
    return Gallery(cells, [*map(Note, notes)])
