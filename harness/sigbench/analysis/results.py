"""The query through which reports, comparisons, papers, exports and the site read runs."""

from collections import Counter
from collections.abc import Iterable, Sequence

from sigbench.analysis.baselines import over_baseline
from sigbench.analysis.changes import RunChanges, changes_between
from sigbench.analysis.thresholds import DEFAULTS, Thresholds
from sigbench.analysis.views import CellView, RunView
from sigbench.store import CellId, Run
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
        views[label] = RunView(info, run.cells, run.lost, run.strays, label)
    return list(views.values())


def by_platform(views: Iterable[CellView]) -> dict[str, list[CellView]]:
    return grouped(views, lambda view: view.cell.id.platform)


class Results:
    """One or more runs, side by side. `cells` has all theirs, by scheme and implementation."""

    def __init__(self, runs: Sequence[Run]) -> None:
        self.runs = _labelled(runs)
        self.has_several_runs = len(runs) > 1
        self._views = {run.label: [CellView(run, cell) for cell in run.cells] for run in self.runs}
        views = (view for of_run in self._views.values() for view in of_run)
        self.cells = [
            view
            for scheme in grouped(views, lambda view: view.cell.id.scheme).values()
            for alike in grouped(scheme, lambda view: view.cell.id.implementation).values()
            for view in alike
        ]

    def cells_of(self, run: RunView) -> dict[CellId, CellView]:
        """The cells of one run, in its own order."""
        return {view.cell.id: view for view in self._views[run.label]}

    def over_baseline(self, written: str) -> "Results":
        """The runs with speed-ups over another implementation. Nothing stored changes."""
        return Results([over_baseline(run, self.cells_of(run), written) for run in self.runs])

    def changes(self, thresholds: Thresholds = DEFAULTS) -> RunChanges:
        """What changed from the first run to the last."""
        old, new = self.runs[0], self.runs[-1]
        return changes_between(old, self.cells_of(old), new, self.cells_of(new), thresholds)
