"""Speed-ups, from the calls of two cells. A stored run can give them over any implementation."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

import numpy as np

from sigbench.analysis import statistics
from sigbench.analysis.estimate import Estimate
from sigbench.analysis.figures import figure_of
from sigbench.analysis.series import attempts_of, costs_of, estimate_mean, fit_of, unit_of
from sigbench.analysis.views import CellView, RunView
from sigbench.inputs.names import UnknownName, select
from sigbench.store import Figure, Run, Series
from sigbench.store.vocabulary import Evidence, kind_of
from sigbench.system.errors import UserError

_SLIGHT = 0.03  # the placement of code alone moves a timing by this much


def _compare(baseline: Series, other: Series) -> tuple[Estimate, str]:
    unit = unit_of(other)
    if other is baseline:
        return Estimate.around(1, 0), "baseline"
    if not other.batches:
        theirs, ours = fit_of(baseline, unit), fit_of(other, unit)
        if theirs and ours:  # both have the same inputs, so the error of the population cancels
            return theirs.of_population.over(ours.of_population), "ratio of means"
        return estimate_mean(baseline, unit).over(estimate_mean(other, unit)), "ratio of means"
    times = costs_of(baseline, unit), costs_of(other, unit), np.array(other.batches)
    if kind_of(other.operation) != "sign" or (other.outputs and other.outputs == baseline.outputs):
        return statistics.paired_speedup(*times, attempts_of(baseline)), "paired"
    if not (other.outputs or baseline.outputs):
        return statistics.unpaired_speedup(*times), "interleaved, not paired: no outputs are stored"
    return statistics.unpaired_speedup(*times), "interleaved, not paired: the signatures differ"


def speedup(baseline: Series, other: Series, name: str, evidence: Evidence) -> Figure | None:
    """The speed-up of `other` over the implementation `name`; None if they are not alike."""
    unit = unit_of(other)
    is_alike = baseline.calls and other.calls and unit_of(baseline) == unit
    if not is_alike or baseline.batches != other.batches:
        return None
    if not all(costs_of(series, unit).all() for series in (baseline, other)):
        return None
    estimate, method = _compare(baseline, other)
    return figure_of(other, "speedup", estimate, evidence, baseline=name, method=method)


def standing_of(speedup: Estimate) -> Literal["same", "slight", "better", "worse"]:
    if round(speedup.value, 2) == 1 or speedup.straddles(1):
        return "same"
    if abs(speedup.value - 1) < _SLIGHT:
        return "slight"
    return "better" if speedup.value > 1 else "worse"


def _figures_over(baseline: CellView | None, view: CellView) -> Iterator[Figure]:
    """The cell's figures with speed-ups over `baseline`. One that was stored stays as it is."""
    name = baseline.cell.id.implementation if baseline else None
    stored = {
        (figure.operation, figure.message_length): figure
        for figure in view.figures
        if figure.metric == "speedup" and figure.details.baseline == name
    }
    for figure in view.figures:
        if figure.metric != "speedup":
            yield figure
        if baseline and name and figure.metric == "latency" and figure.evidence != "published":
            found = stored.get((figure.operation, figure.message_length))
            theirs, ours = baseline.series_of(figure), view.series_of(figure)
            if not found and theirs and ours:
                found = speedup(theirs, ours, name, figure.evidence)
            if found:
                yield found


def over_baseline(run: RunView, written: str) -> Run:
    known = dict.fromkeys(cell.id.implementation for cell in run.cells)
    try:
        name, *others = select(written, known, "implementation")
    except UnknownName as error:
        raise UserError(f"--baseline: in run {run.info.name}, {error}") from None
    if others:
        raise UserError(f"--baseline: '{written}' matches several; name one, such as {name}")
    passed, cells = {key: view for key, view in run.by_id.items() if view.cell.passed}, []
    for cell in run.cells:
        baseline = passed.get(cell.id.model_copy(update={"implementation": name}))
        if baseline and baseline.cell.session != cell.session:  # they did not take turns
            baseline = None
        changes: dict[str, object] = {"figures": [*_figures_over(baseline, run.by_id[cell.id])]}
        if cell.passed and not baseline:
            changes["notes"] = [*cell.notes, f"No speed-up: {name} has no figures beside these."]
        cells.append(cell.model_copy(update=changes))
    info = run.info.model_copy(update={"config": run.info.config | {"baseline": [name]}})
    return replace(run, info=info, cells=cells)
