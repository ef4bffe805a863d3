"""Where the cycles go, function by function."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sigbench.analysis.figures import OTHER_FUNCTIONS
from sigbench.analysis.shares import FunctionShare, function_shares
from sigbench.analysis.sources import Source, grouped, notes_of_all, operation_rank
from sigbench.report.model import Note
from sigbench.report.page.plots import Gallery
from sigbench.store import ProfileEntry

MOST_CELLS = 150  # on one platform
_MOST_FUNCTIONS = 12


class CellProfile(NamedTuple):
    source: Source
    operations: list[tuple[str, str, list[FunctionShare]]]  # name, evidence and shares


def _operations(
    source: Source, profile: list[ProfileEntry]
) -> Iterator[tuple[str, str, list[FunctionShare]]]:
    entries = grouped(profile, lambda entry: entry.operation)
    for name in sorted(entries, key=operation_rank):
        latency = source.cell.figure(name, "latency")
        yield (
            name,
            latency.evidence if latency else "",
            function_shares(entries[name], _MOST_FUNCTIONS),
        )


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
            cells.append(CellProfile(source, [*_operations(source, profile)]))
    return Gallery(cells, [*map(Note, notes_of_all([cell.source for cell in cells]) + notes)])
