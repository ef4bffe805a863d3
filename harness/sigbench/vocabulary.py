"""The names that configs, results and reports share."""

from dataclasses import dataclass
from typing import Literal

Status = Literal[
    "ok",
    "unverified",
    "build-failed",
    "kat-failed",
    "check-failed",
    "crashed",
    "timeout",
    "does-not-fit",
    "unavailable",
]
PASSING: tuple[Status, ...] = ("ok", "unverified")

Evidence = Literal["measured", "simulated", "modelled", "estimated", "published"]

Dimension = Literal[
    "scheme", "implementation", "platform", "build", "operation", "metric", "message-length"
]

BASIC_OPERATIONS = ("keygen", "sign", "verify")
SAME_BYTES_AS_SIGN = ("sign", "sign-cached", "sign-interleaved")
SIGNING_OPERATIONS = (*SAME_BYTES_AS_SIGN, "sign-online")
VERIFYING_OPERATIONS = ("verify", "verify-cached")
# Other ways in, which test vectors need. They take other inputs, and are checked but not measured.
PAIRED_INTERFACES = ("context", "internal", "mu")
CHECKING_OPERATIONS = (
    "sign-attached",
    *(f"{verb}-{name}" for verb in ("sign", "verify") for name in PAIRED_INTERFACES),
)

DEFAULT_BUILD = "default"
SIZES = ("public-key", "secret-key", "signature")
PAPER_KEY = "paper"  # of the stored config of a run that reproduces one


@dataclass(frozen=True)
class Metric:
    title: str
    bigger_is_better: bool = False


METRICS = {
    "latency": Metric("Latency"),
    "speedup": Metric("Speed-up", bigger_is_better=True),
    "instructions": Metric("Instructions"),
    "latency-io": Metric("Latency with I/O"),
    "stack": Metric("Stack"),
    "heap": Metric("Heap"),
    "ram": Metric("RAM"),
    "code-size": Metric("Code size"),
    "hash-share": Metric("Hashing share"),
    "lut": Metric("LUTs"),
    "ff": Metric("Flip-flops"),
    "bram": Metric("BRAMs"),
    "dsp": Metric("DSPs"),
    "logic-delay": Metric("Logic delay"),
    "slices": Metric("Slices"),
    "fmax": Metric("Fmax", bigger_is_better=True),
    "time": Metric("Time at Fmax"),
    "throughput": Metric("Operations per second", bigger_is_better=True),
    "time-area": Metric("Time-area product"),
}

# Synthesis takes minutes, so its metrics are given only when a config names them.
DEFAULT_METRICS = (
    "latency",
    "instructions",
    "latency-io",
    "stack",
    "heap",
    "ram",
    "code-size",
    "hash-share",
)
