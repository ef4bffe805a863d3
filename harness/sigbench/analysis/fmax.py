"""The figures that follow from simulated cycles and the clock that a design reaches."""

from collections.abc import Callable, Iterator, Sequence

from sigbench.store import Details, Figure
from sigbench.store.metrics import METRICS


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
        details = Details(method=method).adding({"fmax": fmax})
        changes = {"metric": metric, "unit": METRICS[metric].unit, "value": convert(latency.value)}
        yield latency.model_copy(update=changes | {"low": low, "high": high, "details": details})
