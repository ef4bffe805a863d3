"""Speed-ups, from the calls of two cells. A stored run can give them over any implementation."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from sigbench.analysis.estimate import Estimate
from sigbench.analysis.figures import figure_of, with_model_error
from sigbench.analysis.series import (
    DRIFTING,
    costs_of,
    doubt_about,
    estimate_ratio,
    evidence_of,
    independent_ratio,
    unit_of,
)
from sigbench.analysis.views import CellView, RunView
from sigbench.inputs.names import UnknownName, select
from sigbench.store import Figure, Run, Series
from sigbench.store.results import Baseline
from sigbench.store.vocabulary import Evidence, kind_of, main_counter
from sigbench.system.errors import UserError


def _method(baseline: Series, other: Series) -> str:
    """The ratio is always that of the two means. This says how far their errors cancel."""
    if other is baseline:
        return "baseline"
    if not other.batches:
        return "ratio of means"
    if kind_of(other.operation) != "sign" or (other.outputs and other.outputs == baseline.outputs):
        return "paired"
    if not (other.outputs or baseline.outputs):
        return "interleaved, not paired: no outputs are stored"
    return "interleaved, not paired: the signatures differ"


def _across_schemes(
    baseline: Series, other: Series, name: Baseline, evidence: Evidence
) -> Figure | None:
    """Two schemes share no inputs, so each mean's error counts in full."""
    counter = main_counter(baseline.counters.keys() & other.counters.keys())
    if not (counter and all(costs_of(series, counter).all() for series in (baseline, other))):
        return None
    details = {"baseline": str(name), "method": "ratio of means"}
    if other.batches:
        details["method"] = "interleaved, not paired: another scheme"
    doubts = [doubt_about(series, unit_of(series)) for series in (other, baseline)]
    estimate = independent_ratio(baseline, other, counter)
    if estimate.is_rough:
        details["doubt"] = next(filter(None, doubts), DRIFTING)
    own_unit = counter == unit_of(other)
    return figure_of(
        other,
        "speedup",
        estimate,
        evidence_of(other, evidence) if own_unit else evidence,
        **details,
    )


def speedup(baseline: Series, other: Series, name: Baseline, evidence: Evidence) -> Figure | None:
    """The speed-up of `other` over the cell that `name` stands for; None if they are not alike."""
    if not (baseline.calls and other.calls):
        return None
    if name.scheme:
        return _across_schemes(baseline, other, name, evidence)
    unit = unit_of(other)
    if unit_of(baseline) != unit or baseline.batches != other.batches:
        return None
    if not all(costs_of(series, unit).all() for series in (baseline, other)):
        return None
    details = {"baseline": str(name), "method": _method(baseline, other)}
    estimate = Estimate(1) if other is baseline else estimate_ratio(baseline, other, unit)
    if estimate.is_rough:
        details["doubt"] = doubt_about(other, unit) or doubt_about(baseline, unit)
    return figure_of(other, "speedup", estimate, evidence_of(other, evidence), **details)


def is_within_model_error(speedup: Figure) -> bool:
    """Whether its model could show this difference where silicon has none."""
    error, (low, high) = speedup.details.model_error, Estimate.of(speedup).ends
    return error is not None and low <= 1 + error and high >= 1 / (1 + error)


def standing_of(speedup: Figure) -> Literal["same", "slight", "better", "worse"]:
    """A rough figure claims nothing, and a gain of under 1%, or within a model's error, little."""
    ratio = Estimate.of(speedup)
    if math.isclose(ratio.value, 1) or ratio.straddles(1):
        return "same"
    if ratio.is_rough or ratio.is_small_gain or is_within_model_error(speedup):
        return "slight"
    return "better" if ratio.value > 1 else "worse"


def _figures_over(baseline: CellView | None, view: CellView) -> Iterator[Figure]:
    """The cell's figures with speed-ups over `baseline`. One that was stored stays as it is."""
    name = Baseline.of(baseline.cell.id, view.cell.id) if baseline else None
    stored = {
        (figure.operation, figure.message_length): figure
        for figure in view.figures
        if figure.metric == "speedup" and name and figure.details.baseline == str(name)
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
                yield with_model_error(found, figure.details.model_error)


def _one(run: RunView, written: str, kind: str) -> str:
    option = "--baseline-build" if kind == "build" else "--baseline"
    known = dict.fromkeys(getattr(cell.id, kind) for cell in run.cells)
    try:
        name, *others = select(written.strip(), known, kind)
    except UnknownName as error:
        raise UserError(f"{option}: in run {run.info.name}, {error}") from None
    if others:
        raise UserError(f"{option}: '{written}' matches several; name one, such as {name}")
    return name


def _named(run: RunView, written: str | None, build: str | None) -> Baseline:
    name = Baseline("", build="" if build is None else _one(run, build, "build"))
    if written is None:
        return name
    if ":" in written and written not in (cell.id.implementation for cell in run.cells):
        scheme, _, written = written.partition(":")
        name = name._replace(scheme=_one(run, scheme, "scheme"))
    return name._replace(implementation=_one(run, written, "implementation"))


def over_baseline(run: RunView, written: str | None, build: str | None = None) -> Run:
    name = _named(run, written, build)
    passed, cells = {key: view for key, view in run.by_id.items() if view.cell.passed}, []
    for cell in run.cells:
        baseline = passed.get(wanted := name.beside(cell.id))
        if baseline and baseline.cell.session != cell.session:  # they did not take turns
            baseline = None
        changes: dict[str, object] = {"figures": [*_figures_over(baseline, run.by_id[cell.id])]}
        if cell.passed and not baseline:
            lacking = Baseline.of(wanted, cell.id)
            changes["notes"] = [*cell.notes, f"No speed-up: {lacking} has no figures beside these."]
        cells.append(cell.model_copy(update=changes))
    names = [str(name._replace(build=""))] if name.implementation else []
    config = run.info.config | {"baseline": [*names], "baseline-build": name.build or None}
    return replace(run, info=run.info.model_copy(update={"config": config}), cells=cells)
