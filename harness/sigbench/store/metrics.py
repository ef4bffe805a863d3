"""Every metric, with all that the stages need to know of it. A new metric is one entry here."""

from dataclasses import dataclass
from typing import Literal

# calls: a counter of each call. baseline: two cells' calls. memory: calls that are watched.
# program: the built code. synthesis: Yosys or Vivado. yosys, vivado: that tool alone.
# fmax: calls at Vivado's clock.
Source = Literal["calls", "baseline", "memory", "program", "synthesis", "yosys", "vivado", "fmax"]
TableName = Literal["timing", "memory", "sizes", "resources", "other"]


@dataclass(frozen=True)
class Metric:
    title: str
    unit: str  # empty where it is that of the platform's main counter
    source: Source
    table: TableName
    threshold: float | None  # percent by which `compare` lets it get worse; None if not judged
    better: Literal["lower", "higher", "neither"] = "lower"
    counter: str = ""  # the counter that it is the mean of, unless that is the main one
    is_timed: bool = False  # on a real processor, it varies from run to run
    is_prominent: bool = False  # a site's history shows it first


# A speed-up or the hashing share can fall because something else got better, so neither is judged.
METRICS = {
    "latency": Metric("Latency", "", "calls", "timing", 1, is_timed=True, is_prominent=True),
    "speedup": Metric(
        "Speed-up", "x", "baseline", "timing", None, "higher", is_timed=True, is_prominent=True
    ),
    "instructions": Metric(
        "Instructions", "instructions", "calls", "other", 1, counter="instructions", is_timed=True
    ),
    "latency-io": Metric(
        "Latency with I/O", "cycles", "calls", "other", 1, counter="cycles-io", is_timed=True
    ),
    "stack": Metric("Stack", "bytes", "memory", "memory", 2),
    "heap": Metric("Heap", "bytes", "memory", "memory", 2),
    "ram": Metric("RAM", "bytes", "memory", "memory", 2),
    "code-size": Metric("Code size", "bytes", "program", "sizes", 2),
    "hash-size": Metric("Hashing code", "bytes", "program", "sizes", 2),
    "public-key": Metric("Public key", "bytes", "program", "sizes", None),
    "secret-key": Metric("Secret key", "bytes", "program", "sizes", None),
    "signature": Metric("Signature", "bytes", "calls", "sizes", None),
    "hash-share": Metric("Hashing share", "%", "calls", "other", None, "neither"),
    "lut": Metric("LUTs", "count", "synthesis", "resources", 3, is_prominent=True),
    "ff": Metric("Flip-flops", "count", "synthesis", "resources", 2),
    "bram": Metric("BRAMs", "count", "synthesis", "resources", 0),
    "dsp": Metric("DSPs", "count", "synthesis", "resources", 0),
    "logic-delay": Metric("Logic delay", "ns", "yosys", "resources", 5),
    "slices": Metric("Slices", "count", "vivado", "resources", 5),
    "fmax": Metric("Fmax", "MHz", "vivado", "resources", 5, "higher", is_prominent=True),
    "time": Metric("Time at Fmax", "ms", "fmax", "other", 5),
    "throughput": Metric("Operations per second", "op/s", "fmax", "other", 5, "higher"),
    "time-area": Metric("Time-area product", "slice-ms", "fmax", "other", 5),
}


def metric(name: str) -> Metric:
    """A stored run may hold a metric that this sigbench does not know."""
    return METRICS.get(name) or Metric(name, "", "program", "other", None, "neither")


def metrics_from(*sources: Source) -> tuple[str, ...]:
    return tuple(name for name, each in METRICS.items() if each.source in sources)


def metrics_in(table: TableName) -> tuple[str, ...]:
    return tuple(name for name, each in METRICS.items() if each.table == table)


# Synthesis takes minutes, so its metrics are given only when a config names them.
DEFAULT_METRICS = metrics_from("calls", "memory", "program")
SYNTHESISED = metrics_from("synthesis", "yosys", "vivado", "fmax")
ONLY_FROM_VIVADO = metrics_from("vivado", "fmax")
