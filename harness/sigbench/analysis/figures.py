"""From the observations of one cell, and its clock if it is a design, to its labelled figures."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from sigbench.analysis import statistics
from sigbench.analysis.estimate import Estimate
from sigbench.analysis.series import (
    attempts_of,
    costs_of,
    doubt_about,
    estimate_mean,
    evidence_of,
    mean_of,
    members_of,
    unit_of,
)
from sigbench.store import Details, Figure, ProfileEntry, Series
from sigbench.store.metrics import METRICS
from sigbench.store.vocabulary import Evidence

PERCENTILES = {"median": 50, "p95": 95, "p99": 99}
_MODELLED = ("latency", "speedup")
PROFILE_SHARE = 0.001  # smaller functions are added together
OTHER_FUNCTIONS = "(others)"


class SectionSizes(NamedTuple):
    text: int
    data: int
    bss: int


def figure_of(
    series: Series, metric: str, estimate: Estimate, evidence: Evidence, **details: float | str
) -> Figure:
    return Figure(
        operation=series.operation,
        message_length=series.message_length,
        metric=metric,
        value=estimate.value,
        unit=METRICS[metric].unit or unit_of(series),
        evidence=evidence,
        n=series.calls,
        low=estimate.low,
        high=estimate.high,
        details=Details.model_validate(details),
    )


def _mean_figure(
    series: Series, metric: str, counter: str, evidence: Evidence, **details: float | str
) -> Figure:
    if doubt := doubt_about(series, counter):
        details["doubt"] = doubt
    return figure_of(series, metric, estimate_mean(series, counter), evidence, **details)


def _latency(series: Series, evidence: Evidence) -> Figure:
    unit = unit_of(series)
    fit, spread = mean_of(series, unit), costs_of(series, unit)
    details: dict[str, float | str] = {"method": "mean"}
    if fit.per_attempt is not None and series.population:
        population = members_of(series.population)
        details = {
            "method": f"mean at the attempts of {len(population):,} signatures",
            "attempts": float(population.mean()),
            "fixed": fit.fixed,
            "per-attempt": fit.per_attempt,
        }
        if not series.batches:  # a few dozen chosen inputs say nothing of the tail
            spread = fit.fixed + fit.per_attempt * population
            details["percentiles"] = "from the fitted cost of an attempt"
    elif (attempts := attempts_of(series)) is not None:
        details["attempts"] = float(attempts.mean())
    if not (series.batches or np.ptp(spread)):
        details["method"] = "one call" if series.calls == 1 else "equal in every call that was made"
    details |= {name: float(np.percentile(spread, rank)) for name, rank in PERCENTILES.items()}
    return _mean_figure(series, "latency", unit, evidence_of(series, evidence), **details)


def counted_figures(series: Series, evidence: Evidence) -> Iterator[Figure]:
    if not series.calls:
        return
    yield _latency(series, evidence)
    for name, metric in METRICS.items():
        if metric.counter in series.counters:
            yield _mean_figure(series, name, metric.counter, evidence)
    if "hash-cycles" in series.counters:
        shares = 100 * costs_of(series, "hash-cycles") / costs_of(series, "cycles")
        yield figure_of(series, "hash-share", statistics.mean(shares), evidence)


def with_model_error(figure: Figure, error: float | None) -> Figure:
    """Of a model's figures, only those in time have its error; instructions are counted."""
    if error is None or figure.evidence != "modelled" or figure.metric not in _MODELLED:
        return figure
    return figure.model_copy(update={"details": figure.details.adding({"model-error": error})})


def mean_profile(series: Series, by_call: Mapping[str, Sequence[float]]) -> dict[str, float]:
    """`by_call` has each function's cycles in each of the calls."""
    weights = mean_of(series, unit_of(series)).weights
    return {function: float(weights @ np.array(calls)) for function, calls in by_call.items()}


def profile_of(series: Series, by_call: Mapping[str, Sequence[float]]) -> list[ProfileEntry]:
    """The mean call's profile, as it is stored."""
    if not by_call:
        return []
    means = mean_profile(series, by_call)
    least = PROFILE_SHARE * sum(means.values())
    ranked = sorted(means.items(), key=lambda entry: (-entry[1], entry[0]))
    entries = [(function, cycles) for function, cycles in ranked if cycles >= least]
    if (rest := sum(cycles for _, cycles in ranked[len(entries) :])) > 0:
        entries.append((OTHER_FUNCTIONS, rest))
    return [
        ProfileEntry(operation=series.operation, function=name, cycles=cycles)
        for name, cycles in entries
    ]


def memory_figures(
    series: Series, static: SectionSizes | None, evidence: Evidence
) -> Iterator[Figure]:
    """`static` are the sizes of the code and of its hash functions, if they are known."""
    if (memory := series.memory) is None:
        return
    values: dict[str, tuple[int | None, dict[str, int]]] = {
        "stack": (memory.stack, {}),
        "heap": (memory.heap, {}),
    }
    if static and memory.stack is not None and memory.heap is not None:
        parts = {"stack": memory.stack, "heap": memory.heap, "data": static.data, "bss": static.bss}
        if memory.state:
            parts["precomputed"] = memory.state
        values["ram"] = (sum(parts.values()), parts)
    for metric, (value, details) in values.items():
        if value is not None:
            figure = figure_of(series, metric, Estimate(value), evidence, **details)
            yield figure.model_copy(update={"n": memory.calls})


def code_size(metric: str, sizes: SectionSizes, evidence: Evidence) -> Figure:
    details = Details(**sizes._asdict())
    return Figure(metric=metric, value=sum(sizes), unit="bytes", evidence=evidence, details=details)


def size_figures(
    sizes: Mapping[str, int], every: Sequence[Series], evidence: Evidence
) -> Iterator[Figure]:
    """`sizes` are those that the implementation declares; a signature's is only a limit."""
    lengths = next((series.lengths for series in every if series.lengths), {})
    for name, size in sizes.items():
        figure = Figure(metric=name, value=size, unit="bytes", evidence=evidence)
        if name == "signature" and not lengths:
            figure.details = Details(method="the limit that it declares; nothing was signed")
        elif name == "signature" and set(lengths) != {size}:
            mean = statistics.mean(np.repeat([*map(float, lengths)], [*lengths.values()]))
            figure.value, figure.n = mean.value, sum(lengths.values())
            figure.low, figure.high = (mean.low, mean.high) if len(lengths) > 1 else (None, None)
            figure.details = Details(greatest=max(lengths), limit=size)
        yield figure


def with_figures_at_fmax(
    synthesised: Sequence[Figure], timed: Sequence[Figure]
) -> Iterator[Figure]:
    """Each design's figures, followed by those of the operations that run on it.

    A module's figures bear its operation's name. Every other operation runs on the whole core.
    """
    designs: dict[str, dict[str, Figure]] = {}
    for figure in synthesised:
        designs.setdefault(figure.operation, {})[figure.metric] = figure
    for name, measured in designs.items():
        yield from measured.values()
        for figure in timed:
            design = figure.operation if figure.operation in designs else ""
            if figure.metric == "latency" and design == name:
                yield from _at_fmax(figure, measured)


def _at_fmax(latency: Figure, measured: dict[str, Figure]) -> Iterator[Figure]:
    """Simulated cycles at a measured clock. No board has run them, so they stay `simulated`."""
    if "fmax" not in measured or latency.value <= 0:
        return
    fmax = measured["fmax"].value
    ms_per_cycle = 1 / (1000 * fmax)
    conversions: dict[str, Callable[[float], float]] = {
        "time": lambda cycles: cycles * ms_per_cycle,
        "throughput": lambda cycles: 1000 / (cycles * ms_per_cycle),
    }
    if slices := measured.get("slices"):
        conversions["time-area"] = lambda cycles: cycles * ms_per_cycle * slices.value
    method = "simulated cycles at Vivado's Fmax"
    if doubt := measured["fmax"].details.method:
        method += f", {doubt}"
    for metric, convert in conversions.items():
        low = high = None
        if latency.low is not None and latency.high is not None and latency.low > 0:
            low, high = sorted((convert(latency.low), convert(latency.high)))
        details = Details(method=method, doubt=latency.details.doubt).adding({"fmax": fmax})
        changes = {"metric": metric, "unit": METRICS[metric].unit, "value": convert(latency.value)}
        yield latency.model_copy(update=changes | {"low": low, "high": high, "details": details})
