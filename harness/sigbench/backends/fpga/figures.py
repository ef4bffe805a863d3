"""The figures that come from synthesis, and those that follow from Fmax."""

from collections.abc import Callable, Collection, Iterator, Sequence

from sigbench.backends.fpga import vivado, yosys
from sigbench.backends.fpga.core import Core
from sigbench.backends.fpga.design import Design
from sigbench.backends.fpga.options import FpgaOptions
from sigbench.store import Details
from sigbench.store.metrics import METRICS, SYNTHESISED, metrics_from
from sigbench.store.results import Figure
from sigbench.store.vocabulary import Evidence

COUNTED = metrics_from("synthesis")
FROM_YOSYS = metrics_from("synthesis", "yosys")
AT_FMAX = metrics_from("fmax")


def synthesis_figures(
    core: Core,
    operations: Sequence[str],
    metrics: Collection[str],
    latencies: Sequence[Figure],
    options: FpgaOptions,
) -> list[Figure]:
    """Each design that one of `operations` runs on is synthesised, if a metric needs it."""
    wanted = {*SYNTHESISED} & {*metrics}
    router = vivado.find_vivado(options) if wanted - {"logic-delay"} else None
    estimated = wanted & ({"logic-delay"} if router else set(FROM_YOSYS))
    figures: list[Figure] = []
    for name in dict.fromkeys(name if name in core.parts else "" for name in operations):
        design = core.parts[name] if name else core.whole
        assert design
        if estimated:
            figures += (
                each for each in _estimated(name, design, options) if each.metric in estimated
            )
        if router:
            search = bool(wanted & {"fmax", *AT_FMAX})
            found = _measured(name, router, *vivado.implement(design, router, options, search))
            figures += found.values()
            for latency in latencies:
                if name == (latency.operation if latency.operation in core.parts else ""):
                    figures += _at_fmax(latency, found)
    return [figure for figure in figures if figure.metric in wanted]


def _figure(
    name: str, metric: str, value: float, evidence: Evidence, details: dict[str, float | str]
) -> Figure:
    unit = METRICS[metric].unit
    return Figure(
        operation=name,
        metric=metric,
        value=value,
        unit=unit,
        evidence=evidence,
        details=Details.model_validate(details),
    )


def _estimated(name: str, design: Design, options: FpgaOptions) -> Iterator[Figure]:
    tool = yosys.find_yosys(options.yosys)
    estimate = yosys.estimate(design, tool, options.synthesis_timeout)
    used = estimate.resources
    extras: dict[str, dict[str, float]] = {
        "lut": {"unpaired": used.unpaired_lut, "inverters": used.cells.get("INV", 0)},
        "logic-delay": {"sta-arrival": estimate.arrival} if estimate.arrival else {},
    }
    values = {metric: getattr(used, metric) for metric in COUNTED}
    for metric, value in {**values, "logic-delay": estimate.logic_delay}.items():
        if value is not None:
            details: dict[str, float | str] = {"tool": tool.version, **extras.get(metric, {})}
            yield _figure(name, metric, value, "estimated", details)


def _measured(name: str, tool: vivado.Vivado, run: vivado.Routed, runs: int) -> dict[str, Figure]:
    details: dict[str, float | str] = {
        "tool": tool.version,
        "part": run.utilization.header.part,
        "period": run.period,
        "runs": runs,
    }
    if run.critical_warnings:  # reports print a figure's method under its table
        details["method"] = f"routed despite CRITICAL WARNING {'; '.join(run.critical_warnings)}"
    values = {metric: getattr(run.utilization.total, metric) for metric in (*COUNTED, "slices")}
    return {
        metric: _figure(name, metric, value, "measured", details)
        for metric, value in {**values, "fmax": run.timing.fmax}.items()
        if value is not None
    }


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
