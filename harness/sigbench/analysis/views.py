"""Runs and cells as `Results` gives them. Each cell remembers its run, so that none is pooled."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from sigbench.store import CellId, CellResult, Figure, Observations, Run, Series


@dataclass
class RunView(Run):
    label: str = ""  # distinct among the runs that are read together
    is_among_others: bool = False  # if so, whatever shows one of its cells names it

    @cached_property
    def views(self) -> list["CellView"]:
        return [CellView(self, cell) for cell in self.cells]

    @cached_property
    def by_id(self) -> dict[CellId, "CellView"]:
        return {view.cell.id: view for view in self.views}

    @cached_property
    def missing(self) -> int:
        """The number of planned cells that are not there."""
        return len(set(self.info.planned) - self.by_id.keys())

    @property
    def passed(self) -> int:
        return sum(cell.passed for cell in self.cells)


@dataclass(frozen=True, eq=False)
class CellView:
    run: RunView
    cell: CellResult

    @property
    def figures(self) -> list[Figure]:
        """A failed cell has no figures, whatever its file holds."""
        return self.cell.figures if self.cell.passed else []

    @cached_property
    def observations(self) -> Observations:
        """They are read when first asked for, and only then."""
        return self.cell.observations()

    def series_of(self, figure: Figure) -> Series | None:
        return self.observations.of(figure.operation, figure.message_length)


class CellFigure(NamedTuple):
    view: CellView
    figure: Figure
