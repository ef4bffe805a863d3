"""Whether a repeated run gives the figures of the first."""

import math
from collections.abc import Iterator
from typing import Literal, NamedTuple

from sigbench.analysis.estimate import Estimate
from sigbench.analysis.likeness import circumstances_of, differences, is_timed
from sigbench.analysis.views import CellFigure, CellView, RunView
from sigbench.store import CellId, Figure

Finding = Literal["equal", "within intervals", "not comparable", "differs", "missing"]


class RepeatedFigure(NamedTuple):
    cell: CellId
    first: Figure
    again: Figure | None
    finding: Finding
    remark: str = ""


def _finding(first: Figure, again: Figure) -> Finding:
    was, now = Estimate.of(first), Estimate.of(again)
    if (first.unit, first.evidence) != (again.unit, again.evidence):
        return "not comparable"
    if math.isclose(was.value, now.value):
        return "equal"
    if is_timed(first) and not (was.has_interval and now.has_interval):
        return "not comparable"
    meet = was.ends[0] <= now.ends[1] and now.ends[0] <= was.ends[1]
    return "within intervals" if meet else "differs"


def _repeated(first: CellFigure, view: CellView | None) -> RepeatedFigure:
    def kind(figure: Figure) -> tuple[object, ...]:
        return figure.operation, figure.metric, figure.message_length, figure.details.baseline

    name, figure = first.view.cell.id, first.figure
    again = next((at for at in (view.figures if view else ()) if kind(at) == kind(figure)), None)
    if not (view and again):
        why = "" if not view or view.cell.passed else f"{view.cell.status}: {view.cell.reason}"
        return RepeatedFigure(name, figure, None, "missing", why)
    unlike = differences(circumstances_of(first), circumstances_of(CellFigure(view, again)))
    remarks = [f"{each.condition} was {each.before}, and is {each.after}" for each in unlike]
    remarks += ["a timing has no interval"] if figure.details.doubt or again.details.doubt else []
    return RepeatedFigure(name, figure, again, _finding(figure, again), "; ".join(remarks))


def repeated_figures(first: RunView, again: RunView) -> Iterator[RepeatedFigure]:
    """Each of the first run's own figures; imported ones are not repeated."""
    for view in first.views:
        for figure in view.figures:
            if figure.evidence != "published":
                yield _repeated(CellFigure(view, figure), again.by_id.get(view.cell.id))
