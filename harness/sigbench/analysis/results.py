"""The query through which reports, comparisons, papers, exports and the site read runs."""

from collections import Counter
from collections.abc import Iterable, Sequence

from sigbench.analysis.baselines import over_baseline
from sigbench.analysis.changes import RunChanges, changes_between
from sigbench.analysis.thresholds import DEFAULTS, Thresholds
from sigbench.analysis.views import CellView, RunView
from sigbench.store import CellId, Run, TableLayout
from sigbench.store.metrics import METRICS
from sigbench.store.vocabulary import BASIC_OPERATIONS
from sigbench.system.grouping import grouped


def _labelled(runs: Sequence[Run]) -> list[RunView]:
    """A run goes by its name; with its start where names repeat, and a number where those do."""
    names = Counter(run.info.name for run in runs)
    views: dict[str, RunView] = {}
    for run in runs:
        info = run.info
        label = stem = info.name if names[info.name] == 1 else f"{info.name} {info.started}"
        copy = 1
        while label in views:
            copy += 1
            label = f"{stem} ({copy})"
        views[label] = RunView(info, run.cells, run.lost, run.strays, label, len(runs) > 1)
    return list(views.values())


def by_platform(views: Iterable[CellView]) -> dict[str, list[CellView]]:
    return grouped(views, lambda view: view.cell.id.platform)


class Results:
    """One or more runs, side by side. `cells` has all theirs, by scheme and implementation."""

    def __init__(self, runs: Sequence[Run]) -> None:
        self.runs = _labelled(runs)
        views = (view for run in self.runs for view in run.views)
        self.cells = [
            view
            for scheme in grouped(views, lambda view: view.cell.id.scheme).values()
            for alike in grouped(scheme, lambda view: view.cell.id.implementation).values()
            for view in alike
        ]

    def over_baseline(self, written: str | None, build: str | None = None) -> "Results":
        """The runs with speed-ups over another implementation or build. Nothing stored changes."""
        return Results([over_baseline(run, written, build) for run in self.runs])

    @property
    def layouts(self) -> list[TableLayout]:
        every = (layout for run in self.runs for layout in run.info.tables)
        return list({layout.model_dump_json(): layout for layout in every}.values())

    @property
    def names(self) -> dict[str, list[str]]:
        """What the cells have along each dimension that has names."""
        cells = [dict(view.cell.id) for view in self.cells]
        figures = [figure for view in self.cells for figure in view.figures]
        return {axis: [cell[axis] for cell in cells] for axis in CellId.model_fields} | {
            "operation": [*BASIC_OPERATIONS, *(figure.operation for figure in figures)],
            "metric": [*METRICS, *(figure.metric for figure in figures)],
        }

    def changes(self, thresholds: Thresholds = DEFAULTS) -> RunChanges:
        """What changed from the first run to the last."""
        return changes_between(self.runs[0], self.runs[-1], thresholds)
