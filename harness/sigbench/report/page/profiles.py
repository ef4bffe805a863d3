"""Where the cycles go, function by function."""

from collections.abc import Sequence
from typing import NamedTuple

from sigbench.analysis.figures import OTHER_FUNCTIONS
from sigbench.analysis.shares import FunctionShare, function_shares
from sigbench.analysis.views import CellView
from sigbench.report.model import Note
from sigbench.report.page.plots import Gallery
from sigbench.report.wording import notes_of_all, operation_rank
from sigbench.system.grouping import grouped

MOST_CELLS = 150  # on one platform
_MOST_FUNCTIONS = 12


class CellProfile(NamedTuple):
    view: CellView
    operations: list[tuple[str, str, list[FunctionShare]]]  # name, evidence and shares


def _cell_profile(view: CellView) -> CellProfile:
    entries, operations = grouped(view.observations.profile, lambda entry: entry.operation), []
    for name in sorted(entries, key=operation_rank):
        latency = view.cell.figure(name, "latency")
        evidence: str = latency.evidence if latency else ""
        operations.append((name, evidence, function_shares(entries[name], _MOST_FUNCTIONS)))
    return CellProfile(view, operations)


def profiles(views: Sequence[CellView]) -> Gallery[CellProfile]:
    cells: list[CellProfile] = []
    notes = []
    # Only a model has a profile, so no other cell's observations need be read.
    modelled = (each for each in views if any(f.evidence == "modelled" for f in each.figures))
    for view in modelled:
        if len(cells) == MOST_CELLS:
            notes.append(f"Only the first {MOST_CELLS} cells' profiles are shown.")
            break
        if any(entry.function != OTHER_FUNCTIONS for entry in view.observations.profile):
            cells.append(_cell_profile(view))
    return Gallery(cells, [*map(Note, notes_of_all([cell.view for cell in cells]) + notes)])
