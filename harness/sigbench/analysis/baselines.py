"""Speed-ups, from the calls of two cells. A stored run can give them over any implementation."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from sigbench.analysis import statistics
from sigbench.analysis.figures import figure_of
from sigbench.analysis.series import attempts_of, costs_of, estimate_mean, unit_of
from sigbench.analysis.statistics import Estimate
from sigbench.inputs.names import UnknownName, select
from sigbench.store import CellResult, Figure, Run, Series
from sigbench.store.vocabulary import Evidence, kind_of
from sigbench.system.errors import UserError


def _compare(baseline: Series, other: Series) -> tuple[Estimate, str]:
    unit = unit_of(other)
    if other is baseline:
        return Estimate(1, 0), "baseline"
    if not other.batches:
        means = [estimate_mean(series, unit) for series in (baseline, other)]
        if all(mean.fit for mean in means):
            return statistics.ratio(means[0].comparable, means[1].comparable), "ratio of means"
        return statistics.ratio(means[0].overall, means[1].overall), "ratio of means"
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


def _figures_over(baseline: CellResult | None, cell: CellResult) -> Iterator[Figure]:
    """The cell's figures, each latency followed by its speed-up in place of the stored one."""
    ours = cell.observations()
    theirs = ours if baseline is cell else baseline and baseline.observations()
    for figure in cell.figures:
        if figure.metric != "speedup":
            yield figure
        if baseline and theirs and figure.metric == "latency" and figure.evidence != "published":
            task = figure.operation, figure.message_length
            old, new = theirs.of(*task), ours.of(*task)
            if (
                found := old
                and new
                and speedup(old, new, baseline.id.implementation, figure.evidence)
            ):
                yield found


def over_baseline(run: Run, written: str) -> Run:
    """The run with speed-ups over another of its implementations. Nothing stored changes."""
    known = dict.fromkeys(cell.id.implementation for cell in run.cells)
    try:
        name, *others = select(written, known, "implementation")
    except UnknownName as error:
        raise UserError(f"--baseline: in run {run.info.name}, {error}") from None
    if others:
        raise UserError(f"--baseline: '{written}' matches several; name one, such as {name}")
    passed, cells = {cell.id: cell for cell in run.cells if cell.passed}, []
    for cell in run.cells:
        baseline = passed.get(cell.id.model_copy(update={"implementation": name}))
        if baseline and baseline.session != cell.session:  # they did not take turns
            baseline = None
        changes: dict[str, object] = {"figures": [*_figures_over(baseline, cell)]}
        if cell.passed and not baseline:
            changes["notes"] = [*cell.notes, f"No speed-up: {name} has no figures beside these."]
        cells.append(cell.model_copy(update=changes))
    info = run.info.model_copy(update={"config": run.info.config | {"baseline": [name]}})
    return replace(run, info=info, cells=cells)
